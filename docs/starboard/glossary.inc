Attack
   A move onto another player's rose. Both tokens are shown, and the attack table gives the result.

Bare rose
   A rose with no token under it. In an attack it is called a plain rose.

Crossing
   One of the five spaces where two lines of the star cross. It is named for the two points beside
   it, such as AB.

Destruction
   The result of an attack in which both roses are destroyed.

Element
   One of the four tokens water, earth, fire and air.

Moon
   The token that has a dark side and a light side. Its owner chooses the side when hiding it.

Next to
   Joined by a line of the star, with no other space between.

Out
   Having no rose left on the board. A player who is out takes no more turns.

Point
   One of the five tips of the star, named A to E.

Rose
   A piece that stands on a space, moves and attacks. Each player has five.

Space
   A point or a crossing. There are ten.

Stalemate
   The result of an attack in which both roses stay where they were.

Supply
   A player's pieces that are not on the board.

Token
   An element or the moon. It is hidden under a rose, and decides how that rose fights.
