-- The bot of save format 2 wrote this at the time 999,800. Table 1 is under way, and the others gather.
PRAGMA journal_mode = WAL;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE actions (
    table_id, number, body, stood_in_for, PRIMARY KEY (table_id, number)
);
INSERT INTO "actions" VALUES(1,0,'{"format":2,"game":"starboard","action":{"type":"place","seat":0,"words":"","space":"A"}}',NULL);
INSERT INTO "actions" VALUES(1,1,'{"format":2,"game":"starboard","action":{"type":"place","seat":1,"words":"Here I stand.","space":"C"}}',NULL);
INSERT INTO "actions" VALUES(1,2,'{"format":2,"game":"starboard","action":{"type":"place","seat":2,"words":"","space":"B"}}',2);
CREATE TABLE outbox (number INTEGER PRIMARY KEY, table_id, text, pings);
INSERT INTO "outbox" VALUES(1,1,'```
A post that waited.
```','[]');
CREATE TABLE seats (
    table_id, seat, user, name, gone, moved_at, ping DEFAULT 0, PRIMARY KEY (table_id, seat)
);
INSERT INTO "seats" VALUES(1,0,1000000000000000000,'P0',0,0,1);
INSERT INTO "seats" VALUES(1,1,1000000000000000001,'P1',0,1,0);
INSERT INTO "seats" VALUES(1,2,1000000000000000002,'P2',1,0,0);
INSERT INTO "seats" VALUES(2,0,1000000000000000000,'P0',0,0,0);
INSERT INTO "seats" VALUES(3,0,1000000000000000000,'P0',0,0,0);
INSERT INTO "seats" VALUES(4,0,1000000000000000000,'P0',0,0,0);
INSERT INTO "seats" VALUES(5,0,1000000000000000000,'P0',0,0,0);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY, channel, game, rules, patience,
    opening, played, told, deadline, missed DEFAULT 0
, mark DEFAULT '', held DEFAULT 0);
INSERT INTO "tables" VALUES(1,555,'starboard','',600,'{"format":2,"game":"starboard","players":["P0","P1","P2"],"rules":{"destroyed":"return","token_choice":"choose","must_place":false,"turn_limit":1000,"attack_table":{"plain":{"plain":"stalemate","water":"loss","earth":"loss","fire":"loss","air":"loss","dark_moon":"loss","light_moon":"loss"},"water":{"plain":"stalemate","water":"stalemate","earth":"win","fire":"win","air":"loss","dark_moon":"loss","light_moon":"stalemate"},"earth":{"plain":"stalemate","water":"win","earth":"stalemate","fire":"loss","air":"win","dark_moon":"loss","light_moon":"stalemate"},"fire":{"plain":"win","water":"loss","earth":"win","fire":"win","air":"win","dark_moon":"loss","light_moon":"win"},"air":{"plain":"win","water":"win","earth":"loss","fire":"win","air":"win","dark_moon":"loss","light_moon":"win"},"dark_moon":{"plain":"loss","water":"loss","earth":"loss","fire":"loss","air":"loss","dark_moon":"stalemate","light_moon":"destruction"},"light_moon":{"plain":"win","water":"win","earth":"win","fire":"win","air":"win","dark_moon":"destruction","light_moon":"stalemate"}},"die_faces":["moon","rose","element","rose","element","rose"],"roses_each":5,"points_to_win":5,"winner_keeps_token":false},"seed":1,"actions":[]}',3,1,1000400.0,0,'506e2300',0);
INSERT INTO "tables" VALUES(2,556,'roses','sides = 8',600,NULL,NULL,NULL,NULL,0,'2fe86ed6',0);
INSERT INTO "tables" VALUES(3,556,'ravens','handful = 5',600,NULL,NULL,NULL,NULL,0,'5e7ac92e',0);
INSERT INTO "tables" VALUES(4,556,'starboard','',600,NULL,NULL,NULL,NULL,0,'37f5dcbc',0);
INSERT INTO "tables" VALUES(5,556,'polaris','',600,NULL,NULL,NULL,NULL,0,'3c9ffadf',0);
CREATE INDEX clocks ON tables (deadline);
CREATE INDEX news ON tables (id) WHERE told IS NOT played;
COMMIT;
