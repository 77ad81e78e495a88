BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE allowances (
	assignment_id VARCHAR(32) NOT NULL, 
	learner_id VARCHAR(32) NOT NULL, 
	extra_attempts INTEGER NOT NULL, 
	extra_time_percent INTEGER NOT NULL, 
	PRIMARY KEY (assignment_id, learner_id), 
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "allowances" VALUES('7e5c45f795e26027bd88430e','3d2761be74fe21c00f0c0f7d',1,25);
CREATE TABLE assignments (
	id VARCHAR(32) NOT NULL, 
	class_id VARCHAR(32) NOT NULL, 
	created_at DATETIME NOT NULL, 
	terms JSON NOT NULL, 
	flow_digest VARCHAR(64) NOT NULL, 
	school_digest VARCHAR(64), 
	weights_version VARCHAR NOT NULL, 
	is_released BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES('7e5c45f795e26027bd88430e','337f036c4a9ddcbcc2e429db','2027-01-07 23:51:26.854301','{"title":"Oral","flow":"oral","mode":"test","opens_at":null,"closes_at":null,"attempts":2,"counts":"latest","captions":true,"cuts":[{"name":"Upper","from_level":3.0}],"start_code":"blue","holds_results":true}','6174ff37218f881f84333586cfe1d8f9840bae2052fd0100100bef278369c735','6415f9521ab6400702b8d72b7a39b713f77681be8c8b7f1842269498ac976880','268437b7250f',0);
CREATE TABLE changes (
	id INTEGER NOT NULL, 
	interview_id VARCHAR(32) NOT NULL, 
	at DATETIME NOT NULL, 
	"by" VARCHAR NOT NULL, 
	target VARCHAR NOT NULL, 
	old VARCHAR NOT NULL, 
	new VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(interview_id) REFERENCES interviews (id) ON DELETE CASCADE
);
INSERT INTO "changes" VALUES(1,'47f02c3517d4739c2a99b2cc','2027-01-07 23:51:27.062678','teacher','level','2.6','3.5','Heard in class');
CREATE TABLE classes (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "classes" VALUES('337f036c4a9ddcbcc2e429db','7B');
CREATE TABLE credentials (
	digest VARCHAR(64) NOT NULL, 
	kind VARCHAR NOT NULL, 
	staff_id VARCHAR(32), 
	label VARCHAR NOT NULL, 
	expires_at DATETIME NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(staff_id) REFERENCES staff (id) ON DELETE CASCADE
);
INSERT INTO "credentials" VALUES('0fc6133398d38aa7a2d2febdafe64643240129497ad47e7593b3677f4b930399','token','dfce4863d88e9ddb31b54b1a','gradebook','2028-01-07 23:51:26.822032');
CREATE TABLE drills (
	id VARCHAR(32) NOT NULL, 
	learner_id VARCHAR(32) NOT NULL, 
	kind VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	focus VARCHAR NOT NULL, 
	passes INTEGER NOT NULL, 
	due DATE NOT NULL, 
	spoken_s DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE, 
	UNIQUE (learner_id, kind, text)
);
INSERT INTO "drills" VALUES('fb69fffb122ea311c476e058','51fada87a95ccd619dfb7a5d','sentence','he goes','he goes',0,'2027-01-04',0.0);
CREATE TABLE flow_versions (
	flow_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	author_id VARCHAR(32), 
	title VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	PRIMARY KEY (flow_id, version), 
	FOREIGN KEY(author_id) REFERENCES staff (id) ON DELETE SET NULL
);
INSERT INTO "flow_versions" VALUES('000000000000000000000000',1,'dfce4863d88e9ddb31b54b1a','Second format','format: 1
title: Second format
mode: test
lines:
  wrong_language: English, please.
limits: {max_minutes: 5}
plan:
  - prompt: weekend
  - prompt: town
glossary:
  weekend: Saturday and Sunday
prompts:
  - id: weekend
    topic: free time
    level: 2
    text: What did you do last weekend?
    key_points: ["Where did you go?"]
  - id: town
    topic: home
    level: 1.5
    text: Tell me about your town.
');
CREATE TABLE interviews (
	id VARCHAR(32) NOT NULL, 
	learner_id VARCHAR(32) NOT NULL, 
	started_at DATETIME NOT NULL, 
	flow VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	is_practice BOOLEAN NOT NULL, 
	setup JSON NOT NULL, 
	result JSON, 
	assignment_id VARCHAR(32), 
	scoring_version VARCHAR NOT NULL, 
	is_complete BOOLEAN NOT NULL, 
	faults JSON NOT NULL, 
	overrides JSON NOT NULL, 
	comment VARCHAR NOT NULL, 
	findings JSON, 
	feedback JSON, flow_digest VARCHAR(64), language VARCHAR DEFAULT 'en' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(assignment_id) REFERENCES assignments (id), 
	FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "interviews" VALUES('47f02c3517d4739c2a99b2cc','51fada87a95ccd619dfb7a5d','2027-01-07 23:51:26.927353','oral','Second format',0,'{"seed":0,"topic":null,"seen":[],"overused":[],"known_level":null,"has_level_model":true}','{"status":"scored","calibration":null,"reason":null,"message":null,"transcript":"he go three","level":{"value":2.6,"se":0.3,"cefr":"A2+"},"scores":{"fluency":80,"pronunciation":80,"prosody":80,"vocabulary":80,"grammar":80,"task":80,"interaction":80},"reasons":{},"explanations":{},"words":[],"extra_words":[],"pauses":[{"start":1.47,"end":3.5,"kind":"silent"}],"corrections":[{"said":"he go","better":"he goes","kind":"agreement","start":11.0,"end":11.6,"confidence":0.9}],"sentences":[],"pitch":[],"features":{"relevance":0.9,"brevity":1.0,"duration_s":30.0}}','7e5c45f795e26027bd88430e','268437b7250f',1,'[]','{"level":3.5}','','{"words":3,"spoken_s":30.0,"strong":[],"weak":[],"sounds":{},"grammar":{"agreement":["he go","he goes"]},"habits":[]}','[{"kind":"level","topic":null,"point":"Your speaking level is about A2+.","evidence":"","exercise":"","moment":null,"drill":null,"by_model":false},{"kind":"strength","topic":null,"point":"You said 3 words in English today.","evidence":"In answer 1 you said 3 words in a row without a pause.","exercise":"","moment":{"turn":1,"start":0.0,"end":1.45},"drill":null,"by_model":false},{"kind":"advice","topic":null,"point":"Try to match each verb to its subject.","evidence":"In answer 1 you said “he go”. It is better to say “he goes”.","exercise":"Say the correct words three times. Then make a new sentence like it.","moment":{"turn":1,"start":10.5,"end":12.1},"drill":{"kind":"sentence","text":"he goes","focus":"he goes"},"by_model":false},{"kind":"advice","topic":null,"point":"To go further, add more detail to your ideas.","evidence":"Listen to answer 1.","exercise":"Answer that question again. This time, also say when, where and why.","moment":{"turn":1,"start":0.0,"end":1.45},"drill":null,"by_model":false}]','6174ff37218f881f84333586cfe1d8f9840bae2052fd0100100bef278369c735','en');
INSERT INTO "interviews" VALUES('21fe1d0600baee406f45b461','3d2761be74fe21c00f0c0f7d','2027-01-07 23:51:27.067662','oral','Second format',0,'{"seed":0,"topic":null,"seen":[],"overused":[],"known_level":null,"has_level_model":true}',NULL,'7e5c45f795e26027bd88430e','268437b7250f',0,'[]','{}','',NULL,NULL,'6174ff37218f881f84333586cfe1d8f9840bae2052fd0100100bef278369c735','en');
CREATE TABLE learners (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	name VARCHAR NOT NULL, 
	class_id VARCHAR(32), 
	student_id VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_id) REFERENCES classes (id), 
	UNIQUE (code)
);
INSERT INTO "learners" VALUES('51fada87a95ccd619dfb7a5d','PG2MWABYFZ4X','Ann Test','337f036c4a9ddcbcc2e429db','000');
INSERT INTO "learners" VALUES('3d2761be74fe21c00f0c0f7d','WTXSD9UA7VUV','Bo Sample','337f036c4a9ddcbcc2e429db','001');
CREATE TABLE marks (
	interview_id VARCHAR(32) NOT NULL, 
	rater_id VARCHAR(32) NOT NULL, 
	"values" JSON, 
	PRIMARY KEY (interview_id, rater_id), 
	FOREIGN KEY(interview_id) REFERENCES interviews (id) ON DELETE CASCADE, 
	FOREIGN KEY(rater_id) REFERENCES staff (id)
);
INSERT INTO "marks" VALUES('47f02c3517d4739c2a99b2cc','9bbe13247e047cd5b66d5b1c','{"level":3.0}');
CREATE TABLE pieces (
	interview_id VARCHAR(32) NOT NULL, 
	position INTEGER NOT NULL, 
	take VARCHAR NOT NULL, 
	frames INTEGER NOT NULL, 
	ends_on_silence BOOLEAN NOT NULL, 
	flac BLOB NOT NULL, 
	ending VARCHAR, 
	PRIMARY KEY (interview_id, position), 
	FOREIGN KEY(interview_id) REFERENCES interviews (id) ON DELETE CASCADE
);
INSERT INTO "pieces" VALUES('21fe1d0600baee406f45b461',0,'a',50,1,X'664C6143','done');
CREATE TABLE pinned (
	digest VARCHAR(64) NOT NULL, 
	content VARCHAR NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "pinned" VALUES('6174ff37218f881f84333586cfe1d8f9840bae2052fd0100100bef278369c735','{"name":"oral","rules":{"format":1,"prompts":[],"glossary":{"weekend":"Saturday and Sunday"},"title":"Second format","description":"","mode":"test","banks":[],"stems":[],"plan":[{"kind":null,"prompt":"weekend","say":""},{"kind":null,"prompt":"town","say":""}],"leave_out":[],"by_topic":false,"keeps_card":false,"lines":{"wrong_language":"English, please."},"limits":{"min_prompts":5,"max_prompts":10,"max_minutes":5.0,"least_gain":0.005,"patience":1.0,"wait_s":10.0,"max_answer_s":180.0}},"prompts":[{"id":"weekend","text":"What did you do last weekend?","level":2.0,"topic":"free time","kind":"question","use":"both","anchor":false,"easier":"","key_points":["Where did you go?"],"follow_ups":[],"starter":"","sample":"","prepare_s":0.0,"passage":"","sides":[],"role":null,"pictures":[],"characters":[],"calibrated":null},{"id":"town","text":"Tell me about your town.","level":1.5,"topic":"home","kind":"question","use":"both","anchor":false,"easier":"","key_points":[],"follow_ups":[],"starter":"","sample":"","prepare_s":0.0,"passage":"","sides":[],"role":null,"pictures":[],"characters":[],"calibrated":null}],"lines":{"greeting":"Hello! I am Viva. I will ask you some questions. Take your time, and say as much as you can.","closing":"Thank you. That is the end of our interview.","giving_up":"Sorry, I cannot use these answers, so we will stop here. Please check your microphone and try again.","see_report":"You can read more in your report.","sound_check":"Hello! This is my voice. Can you hear me?","not_heard":"Sorry, I couldn''t hear you.","too_noisy":"Sorry, I couldn''t hear you. It is noisy there. Please come closer to the microphone.","too_loud":"Sorry, the sound is too loud. Please move back a little from the microphone.","wrong_language":"English, please.","off_script":"Please read the words on the card.","server_fault":"Sorry, I had a problem. It is not your mistake.","encourage":"Sorry, I couldn''t hear you. Take your time. A short answer is fine.","reword":"I will say it another way.","move_on":"That is okay. Let''s try a different question.","say_more":"Please tell me a little more.","repeat":"Of course.","meaning":"{word} means {meaning}.","no_help":"Sorry, I cannot help you in a test.","starter":"You can start like this: {starter}","sample":"Here is an example answer.","your_turn":"Now you try. Use your own words.","retry":"Okay, try again.","carry_on":"We are connected again. Please go on with your answer.","prepare":"You have some time to think. Start when you are ready.","read_first":"First, read the text on the card.","listen_first":"First, listen to a short text.","character":"What is {name} doing?","pick_up":"You talked about {phrase}. Tell me more about that.","read_well":"Well read!","read_on":"Let''s go on.","read_word":"Listen to this word. Then read the sentence again.","read_phrase":"Listen to the sentence. Then read it again.","read_paused":"Press Read when you are ready.","drill_passed":"Well done! That was clear.","drill_again":"Listen, and try again.","role_more":"Is there anything else you want to know?","role_unknown":"Sorry, I don''t know about that. Look at your card. What do you want to ask?"},"glossary":{"weekend":"Saturday and Sunday"},"pictures":{},"path":null,"language":"en"}');
INSERT INTO "pinned" VALUES('6415f9521ab6400702b8d72b7a39b713f77681be8c8b7f1842269498ac976880','{"format":1,"targets":{"level":{"method":"ridge","required":["shipped_score"],"general":{"inputs":{"names":["shipped_score"],"centres":[3.0],"scales":[0.5]},"regressor":{"kind":"linear","slopes":[0.5],"intercept":3.25},"content":null},"by_prompt":{"tell me about your town":{"inputs":{"names":["shipped_score"],"centres":[3.0],"scales":[0.5]},"regressor":{"kind":"linear","slopes":[0.25],"intercept":3.25},"content":null}},"error":0.4,"highest_rating":5.0}}}');
CREATE TABLE readings (
	id INTEGER NOT NULL, 
	learner_id VARCHAR(32) NOT NULL, 
	text_id VARCHAR(80) NOT NULL, 
	day DATE NOT NULL, 
	sentence VARCHAR NOT NULL, 
	words JSON NOT NULL, 
	duration_s DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "readings" VALUES(1,'51fada87a95ccd619dfb7a5d','102a67889f745a684dd354c0','2027-01-04','Cats sleep.','[{"text":"Cats","is_right":true,"latency_s":null,"was_helped":false},{"text":"sleep","is_right":true,"latency_s":0.4,"was_helped":true}]',1.5);
CREATE TABLE shingles (
	assignment_id VARCHAR(32) NOT NULL, 
	checksum INTEGER NOT NULL, 
	interview_id VARCHAR(32) NOT NULL, 
	PRIMARY KEY (assignment_id, checksum, interview_id), 
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	FOREIGN KEY(interview_id) REFERENCES interviews (id) ON DELETE CASCADE
);
INSERT INTO "shingles" VALUES('7e5c45f795e26027bd88430e',7,'47f02c3517d4739c2a99b2cc');
CREATE TABLE sittings (
	interview_id VARCHAR(32) NOT NULL, 
	learner_id VARCHAR(32) NOT NULL, 
	assignment_id VARCHAR(32), 
	holder VARCHAR(32), 
	seen_at DATETIME NOT NULL, 
	client_id VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	turn INTEGER NOT NULL, 
	ask JSON, 
	decided JSON, 
	trouble VARCHAR NOT NULL, 
	PRIMARY KEY (interview_id), 
	UNIQUE (learner_id, assignment_id), 
	FOREIGN KEY(interview_id) REFERENCES interviews (id) ON DELETE CASCADE
);
INSERT INTO "sittings" VALUES('21fe1d0600baee406f45b461','3d2761be74fe21c00f0c0f7d','7e5c45f795e26027bd88430e',NULL,'2027-01-07 23:51:27.076572','tab','open',1,'{"prompt":{"id":"weekend","text":"What did you do last weekend?","level":2.0,"topic":"free time","kind":"question","use":"both","anchor":false,"easier":"","key_points":["Where did you go?"],"follow_ups":[],"starter":"","sample":"","prepare_s":0,"passage":"","sides":[],"role":null,"pictures":[],"characters":[],"calibrated":null},"question":"What did you do last weekend?","part":"prompt","manner":"first","lead_in":[{"text":"Hello! I am Viva. I will ask you some questions. Take your time, and say as much as you can.","slow":false,"shown":true,"personal":false}],"lines":[{"text":"What did you do last weekend?","slow":false,"shown":true,"personal":false}],"prepare_s":0.0,"helped":false,"help":"","stage":"plan","why":"The next step of the plan. Aimed at 2.5, from an estimate of 2.5 ± 1.0.","estimate":{"value":2.5,"se":1.0,"cefr":"A2+"}}','{"at_s":1.5,"reply":{"kind":"answer","elapsed_s":12.0,"delay_s":0.8,"words":40,"task_score":80.0,"observation":null,"matched":[],"phrase":"","wants_retry":false}}','');
CREATE TABLE staff (
	id VARCHAR(32) NOT NULL, 
	username VARCHAR(80) NOT NULL, 
	password_hash VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (username)
);
INSERT INTO "staff" VALUES('dfce4863d88e9ddb31b54b1a','teacher','$argon2id$v=19$m=65536,t=3,p=4$R6JqvXILg877LH4hw2RzYQ$QSDThIt3ulVuCPg7nNwxGUMlZTV9Ht7YQmlrxLMYMcQ','teacher');
INSERT INTO "staff" VALUES('9bbe13247e047cd5b66d5b1c','rater','$argon2id$v=19$m=65536,t=3,p=4$R1XSepH4hiOIy+tqSyZ28w$CTjdOt+w5dVZAq3eEhZpEyST+LKHKs5SOQCjiuLRsSs','rater');
CREATE TABLE standings (
	interview_id VARCHAR(32) NOT NULL, 
	learner_id VARCHAR(32) NOT NULL, 
	assignment_id VARCHAR(32), 
	started_at DATETIME NOT NULL, 
	level DOUBLE, 
	se DOUBLE, 
	top INTEGER NOT NULL, 
	is_reviewed BOOLEAN NOT NULL, 
	scores JSON NOT NULL, 
	flags JSON NOT NULL, 
	findings JSON NOT NULL, 
	features JSON NOT NULL, 
	PRIMARY KEY (interview_id), 
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	FOREIGN KEY(interview_id) REFERENCES interviews (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "standings" VALUES('47f02c3517d4739c2a99b2cc','51fada87a95ccd619dfb7a5d','7e5c45f795e26027bd88430e','2027-01-07 23:51:26.927353',3.5,0.0,6,1,'{"fluency":80,"pronunciation":80,"prosody":80,"vocabulary":80,"grammar":80,"task":80,"interaction":80}','[]','{"words":3,"spoken_s":30.0,"strong":[],"weak":[],"sounds":{},"grammar":{"agreement":["he go","he goes"]},"habits":[]}','{"relevance":0.9,"brevity":1.0,"duration_s":30.0}');
CREATE TABLE teaching (
	class_id VARCHAR(32) NOT NULL, 
	staff_id VARCHAR(32) NOT NULL, 
	PRIMARY KEY (class_id, staff_id), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(staff_id) REFERENCES staff (id) ON DELETE CASCADE
);
INSERT INTO "teaching" VALUES('337f036c4a9ddcbcc2e429db','dfce4863d88e9ddb31b54b1a');
CREATE TABLE texts (
	id VARCHAR(32) NOT NULL, 
	learner_id VARCHAR(32), 
	class_id VARCHAR(32), 
	title VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "texts" VALUES('102a67889f745a684dd354c0',NULL,'337f036c4a9ddcbcc2e429db','Cats','Cats sleep.');
CREATE TABLE turns (
	interview_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	prompt_id VARCHAR(80) NOT NULL, 
	ask JSON NOT NULL, 
	reply JSON, 
	acted_on JSON, 
	result JSON, 
	PRIMARY KEY (interview_id, number), 
	FOREIGN KEY(interview_id) REFERENCES interviews (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES('47f02c3517d4739c2a99b2cc',1,'weekend','{"prompt":{"id":"weekend","text":"What did you do last weekend?","level":2.0,"topic":"free time","kind":"question","use":"both","anchor":false,"easier":"","key_points":["Where did you go?"],"follow_ups":[],"starter":"","sample":"","prepare_s":0,"passage":"","sides":[],"role":null,"pictures":[],"characters":[],"calibrated":null},"question":"What did you do last weekend?","part":"prompt","manner":"first","lead_in":[{"text":"Hello! I am Viva. I will ask you some questions. Take your time, and say as much as you can.","slow":false,"shown":true,"personal":false}],"lines":[{"text":"What did you do last weekend?","slow":false,"shown":true,"personal":false}],"prepare_s":0.0,"helped":false,"help":"","stage":"plan","why":"The next step of the plan. Aimed at 2.5, from an estimate of 2.5 ± 1.0.","estimate":{"value":2.5,"se":1.0,"cefr":"A2+"}}','{"kind":"answer","elapsed_s":12.0,"delay_s":0.8,"words":40,"task_score":80.0,"observation":null,"matched":[],"phrase":"","wants_retry":false}','{"kind":"answer","elapsed_s":12.0,"delay_s":0.8,"words":40,"task_score":80.0,"observation":null,"matched":[],"phrase":"","wants_retry":false}','{"status":"scored","calibration":null,"reason":null,"message":null,"transcript":"he go three","level":null,"scores":{"fluency":80,"pronunciation":80,"prosody":80,"vocabulary":80,"grammar":80,"task":80,"interaction":80},"reasons":{},"explanations":{},"words":[{"text":"he","start":0.0,"end":0.45,"score":95,"miscue":null,"confidence":0.9,"stress":null,"phones":[{"phone":"HH","score":95,"start":0.0,"end":0.45,"heard":null},{"phone":"IY","score":95,"start":0.0,"end":0.45,"heard":null}]},{"text":"go","start":0.5,"end":0.95,"score":95,"miscue":null,"confidence":0.9,"stress":null,"phones":[{"phone":"G","score":95,"start":0.5,"end":0.95,"heard":null},{"phone":"OW","score":95,"start":0.5,"end":0.95,"heard":null}]},{"text":"three","start":1.0,"end":1.45,"score":20,"miscue":null,"confidence":0.9,"stress":null,"phones":[{"phone":"TH","score":20,"start":1.0,"end":1.45,"heard":null},{"phone":"R","score":95,"start":1.0,"end":1.45,"heard":null},{"phone":"IY","score":95,"start":1.0,"end":1.45,"heard":null}]}],"extra_words":[],"pauses":[{"start":1.47,"end":3.5,"kind":"silent"}],"corrections":[{"said":"he go","better":"he goes","kind":"agreement","start":11.0,"end":11.6,"confidence":0.9}],"sentences":[],"pitch":[],"features":{"relevance":0.9,"brevity":1.0,"duration_s":30.0}}');
INSERT INTO "turns" VALUES('47f02c3517d4739c2a99b2cc',2,'town','{"prompt":{"id":"town","text":"Tell me about your town.","level":1.5,"topic":"home","kind":"question","use":"both","anchor":false,"easier":"","key_points":[],"follow_ups":[],"starter":"","sample":"","prepare_s":0,"passage":"","sides":[],"role":null,"pictures":[],"characters":[],"calibrated":null},"question":"Tell me about your town.","part":"prompt","manner":"first","lead_in":[],"lines":[{"text":"Tell me about your town.","slow":false,"shown":true,"personal":false}],"prepare_s":0.0,"helped":false,"help":"","stage":"plan","why":"The next step of the plan. Aimed at 2.9, from an estimate of 2.9 ± 0.9.","estimate":{"value":2.94,"se":0.86,"cefr":"A2+"}}','{"kind":"answer","elapsed_s":12.0,"delay_s":0.8,"words":40,"task_score":80.0,"observation":null,"matched":[],"phrase":"","wants_retry":false}','{"kind":"answer","elapsed_s":12.0,"delay_s":0.8,"words":40,"task_score":80.0,"observation":null,"matched":[],"phrase":"","wants_retry":false}','{"status":"scored","calibration":null,"reason":null,"message":null,"transcript":"he go three","level":null,"scores":{"fluency":80,"pronunciation":80,"prosody":80,"vocabulary":80,"grammar":80,"task":80,"interaction":80},"reasons":{},"explanations":{},"words":[{"text":"he","start":0.0,"end":0.45,"score":95,"miscue":null,"confidence":0.9,"stress":null,"phones":[{"phone":"HH","score":95,"start":0.0,"end":0.45,"heard":null},{"phone":"IY","score":95,"start":0.0,"end":0.45,"heard":null}]},{"text":"go","start":0.5,"end":0.95,"score":95,"miscue":null,"confidence":0.9,"stress":null,"phones":[{"phone":"G","score":95,"start":0.5,"end":0.95,"heard":null},{"phone":"OW","score":95,"start":0.5,"end":0.95,"heard":null}]},{"text":"three","start":1.0,"end":1.45,"score":20,"miscue":null,"confidence":0.9,"stress":null,"phones":[{"phone":"TH","score":20,"start":1.0,"end":1.45,"heard":null},{"phone":"R","score":95,"start":1.0,"end":1.45,"heard":null},{"phone":"IY","score":95,"start":1.0,"end":1.45,"heard":null}]}],"extra_words":[],"pauses":[{"start":1.47,"end":3.5,"kind":"silent"}],"corrections":[{"said":"he go","better":"he goes","kind":"agreement","start":11.0,"end":11.6,"confidence":0.9}],"sentences":[],"pitch":[],"features":{"relevance":0.9,"brevity":1.0,"duration_s":30.0}}');
CREATE INDEX ix_assignments_class_id ON assignments (class_id);
CREATE INDEX ix_credentials_staff_id ON credentials (staff_id);
CREATE INDEX ix_learners_class_id ON learners (class_id);
CREATE INDEX ix_allowances_learner_id ON allowances (learner_id);
CREATE INDEX ix_interviews_assignment_id ON interviews (assignment_id);
CREATE INDEX ix_interviews_learner_id ON interviews (learner_id);
CREATE INDEX ix_interviews_started_at ON interviews (started_at);
CREATE INDEX ix_readings_learner_id ON readings (learner_id);
CREATE INDEX ix_texts_class_id ON texts (class_id);
CREATE INDEX ix_texts_learner_id ON texts (learner_id);
CREATE INDEX ix_changes_interview_id ON changes (interview_id);
CREATE INDEX ix_marks_rater_id ON marks (rater_id);
CREATE INDEX ix_shingles_interview_id ON shingles (interview_id);
CREATE INDEX by_assignment ON standings (assignment_id, learner_id, started_at, level);
CREATE INDEX by_learner ON standings (learner_id, started_at);
CREATE INDEX ix_sittings_holder ON sittings (holder);
COMMIT;
