Bauble
   One die or one face-down card. It has no value until Ragnarok.

Dusk
   Under our house rules, the moment when two dice say how many turns of gifts are left.

Fact
   Something said of a body or of the place, which nobody may contradict afterwards.

Fenrir
   The wolf who makes this round the last. He comes only after Geri or Freki.

Fenrir's Will
   The last gift, which Fenrir's caller gives. The raven who gets it is out of the game.

First scavenger
   The raven on Munin's left, who begins the Prose and the Gift Giving.

Freki
   The wolf who warns a rude raven.

Geri
   The wolf who warns a greedy raven.

Gift Giving
   The part of a round in which the ravens give each other baubles, and boast of them.

Gift of words
   A gift with no baubles. Only a raven with an empty hoard may give one.

Handful
   The most baubles that a raven may take in one turn.

Hoard
   The baubles that one raven holds.

Hugin
   Thought. At the start, this is the raven who lays the pile. At Ragnarok, it is the raven who wins
   with the highest total.

Kenning
   A grand and poetic name for a gift. It has no effect on play.

Munin
   Memory. At the start, this is the raven who tells of the place. At Ragnarok, it is the raven who
   wins with the lowest total.

Pile
   The baubles in the middle of the table, which are there to be taken.

Prose
   The part of a round in which the ravens tell of the dead, and take baubles.

Ragnarok
   The end of the game, when every hoard is rolled and added up.
