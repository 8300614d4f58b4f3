BEGIN TRANSACTION;
CREATE TABLE actions (
    table_id, number, body, stood_in_for, PRIMARY KEY (table_id, number)
);
INSERT INTO "actions" VALUES(1,0,'{"format":2,"game":"starboard","action":{"type":"place","seat":0,"words":"Mine.","space":"A"}}',NULL);
CREATE TABLE outbox (number INTEGER PRIMARY KEY, table_id, text, pings);
INSERT INTO "outbox" VALUES(1,1,'```
Table 1
P0 places a rose on A.
  | Mine.

Waiting for P1.
```','[]');
INSERT INTO "outbox" VALUES(2,1,'<@1000000000000000001> It is your turn at table 1.','[1000000000000000001]');
CREATE TABLE seats (
    table_id, seat, user, name, gone, moved_at, ping DEFAULT 0, PRIMARY KEY (table_id, seat)
);
INSERT INTO "seats" VALUES(1,0,1000000000000000000,'P0',0,0,0);
INSERT INTO "seats" VALUES(1,1,1000000000000000001,'P1',0,0,1);
INSERT INTO "seats" VALUES(1,2,1000000000000000002,'P2',1,0,0);
INSERT INTO "seats" VALUES(2,0,1000000000000000000,'P0',0,0,0);
INSERT INTO "seats" VALUES(2,1,1000000000000000001,'P1',0,0,0);
INSERT INTO "seats" VALUES(2,2,1000000000000000002,'P2',0,0,0);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY, channel, game, rules, patience,
    opening, played, told, deadline, missed DEFAULT 0
, mark DEFAULT '', held DEFAULT 0);
INSERT INTO "tables" VALUES(1,555,'starboard','turn_limit = 9',600,'{"format":2,"game":"starboard","players":["P0","P1","P2"],"rules":{"destroyed":"return","token_choice":"choose","must_place":false,"turn_limit":9,"attack_table":{"plain":{"plain":"stalemate","water":"loss","earth":"loss","fire":"loss","air":"loss","dark_moon":"loss","light_moon":"loss"},"water":{"plain":"stalemate","water":"stalemate","earth":"win","fire":"win","air":"loss","dark_moon":"loss","light_moon":"stalemate"},"earth":{"plain":"stalemate","water":"win","earth":"stalemate","fire":"loss","air":"win","dark_moon":"loss","light_moon":"stalemate"},"fire":{"plain":"win","water":"loss","earth":"win","fire":"win","air":"win","dark_moon":"loss","light_moon":"win"},"air":{"plain":"win","water":"win","earth":"loss","fire":"win","air":"win","dark_moon":"loss","light_moon":"win"},"dark_moon":{"plain":"loss","water":"loss","earth":"loss","fire":"loss","air":"loss","dark_moon":"stalemate","light_moon":"destruction"},"light_moon":{"plain":"win","water":"win","earth":"win","fire":"win","air":"win","dark_moon":"destruction","light_moon":"stalemate"}},"die_faces":["moon","rose","element","rose","element","rose"],"roses_each":5,"points_to_win":5,"winner_keeps_token":false},"seed":1,"actions":[]}',1,1,1000600.0,0,'c19fb626',1);
INSERT INTO "tables" VALUES(2,555,'ravens','',600,NULL,NULL,NULL,NULL,0,'71478e95',0);
CREATE INDEX clocks ON tables (deadline);
CREATE INDEX news ON tables (id) WHERE told IS NOT played;
COMMIT;
PRAGMA user_version = 4;
