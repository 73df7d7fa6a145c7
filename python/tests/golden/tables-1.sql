BEGIN TRANSACTION;
CREATE TABLE tables (
        spectator TEXT NOT NULL UNIQUE, white TEXT NOT NULL UNIQUE, black TEXT NOT NULL UNIQUE,
        bot TEXT, changed REAL NOT NULL, save TEXT NOT NULL
    );
INSERT INTO "tables" VALUES('f1e13b30196a42be07c7019c23d28818','4d02c7479c98773c756b9b051846e470','5cfe458967a7eb4ef8e0bd6e0f68b82c',NULL,1.79835155367569684984e+09,'{"format":"nard-host","version":1,"terms":{"rules":"tavli","length":3,"clock":{"delay_ms":12000,"reserve_ms":60000}},"secret":"3e922e9ba799e87e1bf3eb41cdcbb1064e286e0e09794d79320149249c6ea908","number":0,"joined":[false,false],"heard":[0,0],"pledges":[null,null],"entropy":[null,null],"clocks":[{"delay_ms":12000,"reserve_ms":60000},{"delay_ms":12000,"reserve_ms":60000}],"since_ms":0,"facts":[{"commitment":"840fac6478cf67e4a904a0b426f53b604ac52cd780f63a671b49cfb6559d11e2"}],"steps":[],"checksum":"77efdd04b961d05b3d1e1345ec42edcb501b7262c2a8f350819d4cea4e71d373"}');
CREATE INDEX by_age ON tables (changed);
COMMIT;
PRAGMA user_version = 1;
