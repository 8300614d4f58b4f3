-- A database that the bot of release 1.0 wrote: a game of each kind, and a table that gathers.
BEGIN TRANSACTION;
CREATE TABLE actions (
    table_id, number, body, stood_in_for, PRIMARY KEY (table_id, number)
);
INSERT INTO "actions" VALUES(1,0,'{"format":1,"game":"starboard","action":{"type":"place","seat":0,"words":"","space":"A"}}',NULL);
INSERT INTO "actions" VALUES(1,1,'{"format":1,"game":"starboard","action":{"type":"place","seat":1,"words":"","space":"B"}}',NULL);
INSERT INTO "actions" VALUES(1,2,'{"format":1,"game":"starboard","action":{"type":"place","seat":2,"words":"","space":"C"}}',NULL);
INSERT INTO "actions" VALUES(1,3,'{"format":1,"game":"starboard","action":{"type":"place","seat":3,"words":"","space":"D"}}',NULL);
INSERT INTO "actions" VALUES(1,4,'{"format":1,"game":"starboard","action":{"type":"roll","seat":0,"words":""}}',NULL);
INSERT INTO "actions" VALUES(1,5,'{"format":1,"game":"starboard","action":{"type":"rolled","values":[4]}}',NULL);
INSERT INTO "actions" VALUES(2,0,'{"format":1,"game":"roses","action":{"type":"create","seat":0,"words":"","traits":["honest","faithful","cunning","lustful","eyes","beard"],"lover":"the Stranger","priestess":null}}',NULL);
INSERT INTO "actions" VALUES(2,1,'{"format":1,"game":"roses","action":{"type":"create","seat":1,"words":"","traits":["honest","faithful","cunning","lustful","eyes","beard"],"lover":"the Stranger","priestess":null}}',NULL);
INSERT INTO "actions" VALUES(2,2,'{"format":1,"game":"roses","action":{"type":"create","seat":2,"words":"","traits":["honest","faithful","cunning","lustful","eyes","beard"],"lover":"the Stranger","priestess":null}}',NULL);
INSERT INTO "actions" VALUES(2,3,'{"format":1,"game":"roses","action":{"type":"create","seat":3,"words":"","traits":["honest","faithful","cunning","lustful","eyes","beard"],"lover":"the Stranger","priestess":null}}',NULL);
INSERT INTO "actions" VALUES(2,4,'{"format":1,"game":"roses","action":{"type":"rolled","values":[1,2,3,0]}}',NULL);
INSERT INTO "actions" VALUES(2,5,'{"format":1,"game":"roses","action":{"type":"invoke","seat":0,"words":"","trait":"honest"}}',NULL);
INSERT INTO "actions" VALUES(3,0,'{"format":1,"game":"ravens","action":{"type":"rolled","values":[4,2,4,1]}}',NULL);
INSERT INTO "actions" VALUES(3,1,'{"format":1,"game":"ravens","action":{"type":"rolled","values":[3,6]}}',NULL);
INSERT INTO "actions" VALUES(3,2,'{"format":1,"game":"ravens","action":{"type":"lay","seat":2,"words":"","count":1}}',NULL);
INSERT INTO "actions" VALUES(3,3,'{"format":1,"game":"ravens","action":{"type":"locate","seat":3,"words":"","facts":[]}}',NULL);
INSERT INTO "actions" VALUES(4,0,'{"format":1,"game":"polaris","action":{"type":"stop","seat":0,"words":""}}',NULL);
INSERT INTO "actions" VALUES(4,1,'{"format":1,"game":"polaris","action":{"type":"stop","seat":1,"words":""}}',NULL);
CREATE TABLE seats (
    table_id, seat, user, name, gone, moved_at, PRIMARY KEY (table_id, seat)
);
INSERT INTO "seats" VALUES(1,0,1000000000000000000,'P0',0,4);
INSERT INTO "seats" VALUES(1,1,1000000000000000001,'P1',0,1);
INSERT INTO "seats" VALUES(1,2,1000000000000000002,'P2',0,2);
INSERT INTO "seats" VALUES(1,3,1000000000000000003,'P3',0,3);
INSERT INTO "seats" VALUES(2,0,1000000000000000000,'P0',0,5);
INSERT INTO "seats" VALUES(2,1,1000000000000000001,'P1',0,1);
INSERT INTO "seats" VALUES(2,2,1000000000000000002,'P2',0,2);
INSERT INTO "seats" VALUES(2,3,1000000000000000003,'P3',0,3);
INSERT INTO "seats" VALUES(3,0,1000000000000000000,'P0',0,0);
INSERT INTO "seats" VALUES(3,1,1000000000000000001,'P1',0,0);
INSERT INTO "seats" VALUES(3,2,1000000000000000002,'P2',0,2);
INSERT INTO "seats" VALUES(3,3,1000000000000000003,'P3',0,3);
INSERT INTO "seats" VALUES(4,0,1000000000000000000,'P0',0,0);
INSERT INTO "seats" VALUES(4,1,1000000000000000001,'P1',0,1);
INSERT INTO "seats" VALUES(4,2,1000000000000000002,'P2',0,0);
INSERT INTO "seats" VALUES(4,3,1000000000000000003,'P3',0,0);
INSERT INTO "seats" VALUES(5,0,1000000000000000000,'P0',0,0);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY, channel, game, rules, patience,
    opening, played, told, deadline, missed DEFAULT 0
);
INSERT INTO "tables" VALUES(1,555,'starboard','',600,'{"format":1,"game":"starboard","players":["P0","P1","P2","P3"],"rules":{"destroyed":"return","token_choice":"choose","must_place":false,"turn_limit":null,"attack_table":{"plain":{"plain":"stalemate","water":"loss","earth":"loss","fire":"loss","air":"loss","dark_moon":"loss","light_moon":"loss"},"water":{"plain":"stalemate","water":"stalemate","earth":"win","fire":"win","air":"loss","dark_moon":"loss","light_moon":"stalemate"},"earth":{"plain":"stalemate","water":"win","earth":"stalemate","fire":"loss","air":"win","dark_moon":"loss","light_moon":"stalemate"},"fire":{"plain":"win","water":"loss","earth":"win","fire":"win","air":"win","dark_moon":"loss","light_moon":"win"},"air":{"plain":"win","water":"win","earth":"loss","fire":"win","air":"win","dark_moon":"loss","light_moon":"win"},"dark_moon":{"plain":"loss","water":"loss","earth":"loss","fire":"loss","air":"loss","dark_moon":"stalemate","light_moon":"destruction"},"light_moon":{"plain":"win","water":"win","earth":"win","fire":"win","air":"win","dark_moon":"destruction","light_moon":"stalemate"}},"die_faces":["moon","rose","element","rose","element","rose"]},"seed":"first","actions":[]}',6,6,1000600.0,0);
INSERT INTO "tables" VALUES(2,555,'roses','',600,'{"format":1,"game":"roses","players":["P0","P1","P2","P3"],"rules":{"tales_each":1,"sides":10,"invocations_per_tale":null,"virtues":["honest","faithful","courageous","forgiving","temperate"],"inconsistencies":["cunning","lustful","crafty","vengeful","indulgent"],"beauties":["eyes","beard","arms","hair","smile","voice"],"deal":"any","white_per_player":10,"red_per_player":5,"whites_to_challenge":5,"roll":"sum","forfeit":"staked","victory_recants":false,"guess_known":false,"guess_prize":5,"moon_dice":"net","moon":"low"},"seed":"first","actions":[]}',6,6,1000600.0,0);
INSERT INTO "tables" VALUES(3,555,'ravens','',600,'{"format":1,"game":"ravens","players":["P0","P1","P2","P3"],"rules":{"sides":6,"baubles":"dice","decks":1,"max_pile":100,"handful":10,"must_take":false,"gift_step":1,"will_giver":"caller","will_needs_fenrir":true,"another_round":"all","munin_needs_bauble":false},"seed":"first","actions":[]}',4,4,1000600.0,0);
INSERT INTO "tables" VALUES(4,555,'polaris','',600,'{"format":1,"game":"polaris","players":["P0","P1","P2","P3"],"rules":{"seating":"circle","scene_order":"free","first_bid":"declarer","cancel_counts":2,"moon_narrates":"chief","stakes_chart":{"zero":{"novice":"negligible","veteran":"negligible","major_npc":"minor","minor_npc":"major"},"one":{"novice":"negligible","veteran":"minor","major_npc":"major","minor_npc":"life_change"},"two_to_three":{"novice":"minor","veteran":"major","major_npc":"life_change","minor_npc":"death"},"four_to_six":{"novice":"major","veteran":"life_change","major_npc":"death","minor_npc":"death"},"seven_or_more":{"novice":"life_change","veteran":"death","major_npc":"death","minor_npc":"death"}},"nemesis":false,"promotion":"lift_both","scene_limit":null},"seed":"first","actions":[]}',2,NULL,1000600.0,0);
INSERT INTO "tables" VALUES(5,555,'ravens','handful = 5',600,NULL,NULL,NULL,NULL,0);
CREATE INDEX clocks ON tables (deadline);
CREATE INDEX news ON tables (id) WHERE told IS NOT played;
COMMIT;
