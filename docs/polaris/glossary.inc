Advance
   What an experience check brings if the die is at or under Zeal or Weariness. Ice or Light rises,
   and the knight gains a trait.
Bid
   To use a trait in a conflict, which turns the conflict to that trait's attribute. The Heart's bids
   are heroic, and the Snow Man's are demonic.
Blessing
   A trait of Star: a wondrous thing that the stars have given.
Cancel
   The Snow Man's answer to the Heart's bid with the same trait. It undoes that bid.
Chief Narrator
   The player who has the last word on how a conflict comes out.
Corrupted
   Above Weariness 6. The knight joins the demons, and leaves play.
Exhausted
   Already bid by one side. That side cannot bid the trait again until a refresh.
Final value
   The highest roll on which the knight wins a conflict.
Freeze and Flicker
   What a novice adds when the Heart has the last bid. Freeze goes with Snow and Glacier, and Flicker
   with Star and Dawn.
Full Moon
   The player on the Heart's right, who plays the men of the story.
Heart
   The player of a knight.
Ice
   A knight's place among the people. Its subattributes are Snow and Glacier.
Light
   A knight's wits and talent. Its subattributes are Star and Dawn.
New Moon
   The player on the Heart's left, who plays the women of the story.
Novice
   A knight whose Ice and Light add up to 8 or less.
NPC
   Any person or demon who is not a player's knight.
Office
   A trait of Snow: a post or a title.
Passion
   A trait of Glacier: a Relationship, a Drive, a Destiny or a Moral.
Pending
   Not yet brought into the story. A pending Office or Blessing cannot be bid.
Refresh
   What an experience check brings if the die is above Zeal or Weariness. No trait stays exhausted.
Settle
   To agree on the result of a conflict, with no roll.
Side
   The Heart or the Snow Man.
Snow Man
   The player opposite the Heart, who plays all that goes against the knight. Also called the Frost
   Maiden.
Spent
   Fulfilled, or past hope. A spent Drive or Destiny may be replaced at an advance.
Stakes
   The most that a conflict may do to someone. They rise with the number of traits bid.
Support
   Help from a Moon's character, which adds a die for one side.
Technique
   A trait of Dawn: a Lore, a Trick or an Ability.
Thaw and Dimness
   What a veteran loses when the Snow Man has the last bid. Thaw goes with Snow and Glacier, and
   Dimness with Star and Dawn.
Veteran
   A knight whose Ice and Light add up to 9 or more.
Veto
   An objection to a bid by both Moons. The bid is taken back.
Weariness
   A veteran's Ice and Light, less 8.
Zeal
   What is left when a novice's Ice and Light are taken from 9.
