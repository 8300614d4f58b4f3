Beauty
   One of a Lover's two good looks. It has no effect on play.

Challenge
   A Lover's protest at an Inconsistency that made him draw. The teller must recant or insist.

Champion
   The Lover who fights a duel for a teller who has insisted.

Favorite
   The Lover whom you wrote. Usually somebody else plays him.

Inconsistency
   A trait that forces a red Rose on each Lover who has it, when it is invoked.

Insist
   To stand by challenged words, which leads to a duel.

Invoke
   To make a trait matter to your tale, and say its name.

Lover
   The secret character whom you play. He holds your Roses.

Maker
   The Priestess who wrote a Lover.

Moon
   It is low or high. While it is high, the Virtues and the Inconsistencies change places.

Priestess
   A player in the part of one who writes a Lover and tells a tale.

Recant
   To take back challenged words, so that their red Roses may be put back.

Red Lover
   The Lover with the most red Roses at the end. He takes the Red Rose, and rolls to shift the Moon.

Red Mask
   The White Mask's rival, whom nobody plays. The Red Lover has her favor.

Rose
   A counter. A white one is worth a point, and a red one loses a point.

Stake
   The white Roses that a duellist hides in his hand. He rolls one die for each.

Teller
   The Priestess whose tale it is.

True Lover
   The Lover with the best score at the end. He takes the White Rose, and his player wins the game.

Virtue
   A trait that offers a white Rose to each Lover who has it, when it is invoked.

Well
   The pile that Roses of one color are drawn from and put back into.

White Mask
   The honor that the True Lover gives to a Priestess of his choice.
