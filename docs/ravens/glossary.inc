Bauble
   One die or one face-down card. It has no value until Ragnarok.

Body
   One of the dead. A raven finds it, and any raven may then search it in that round.

Dusk
   The moment when everyone has had two turns of gifts. Two dice then say how many turns are left
   before night ends the gifts.

Fact
   Something said of a body or of the place, which nobody may contradict afterwards.

Fenrir
   The wolf who makes this round the last. He comes only after Geri or Freki, and his caller cannot
   win.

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
   The most that a raven may take in one turn, which is three baubles.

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

Rest
   To let your turn in the Prose go by.
