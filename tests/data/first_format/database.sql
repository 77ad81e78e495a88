-- Written by database revision 0001, from synthetic speech.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE allowances (
	assignment_id VARCHAR(32) NOT NULL, 
	learner_id VARCHAR(32) NOT NULL, 
	extra_attempts INTEGER NOT NULL, 
	extra_time_percent INTEGER NOT NULL, 
	PRIMARY KEY (assignment_id, learner_id), 
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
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
INSERT INTO "assignments" VALUES('9ed1fe8254fd6b356db2bfd9','79d07dea0adf054693814e09','2027-01-04 13:19:03.784475','{"title": "Oral", "flow": "flow", "mode": "test", "opens_at": null, "closes_at": null, "attempts": 2, "counts": "latest", "captions": true, "cuts": [], "start_code": "", "holds_results": false}','72ef23e137f2caac6232d41d27e51b0540f3d396a19897379d7cd37fa5bdb220',NULL,'268437b7250f',1);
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
INSERT INTO "changes" VALUES(1,'f4e67916db12a65d880a5e2d','2027-01-04 13:19:09.188497','teacher','level','','2.25','Heard in class');
CREATE TABLE classes (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "classes" VALUES('79d07dea0adf054693814e09','7B');
CREATE TABLE credentials (
	digest VARCHAR(64) NOT NULL, 
	kind VARCHAR NOT NULL, 
	staff_id VARCHAR(32), 
	label VARCHAR NOT NULL, 
	expires_at DATETIME NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(staff_id) REFERENCES staff (id) ON DELETE CASCADE
);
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
INSERT INTO "drills" VALUES('7bece67525eba302ad510ca3','a0d4f1a0d225fb23a8c10cc4','word','beach','',0,'2027-01-04',0.0);
CREATE TABLE flow_versions (
	flow_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	author_id VARCHAR(32), 
	title VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	PRIMARY KEY (flow_id, version), 
	FOREIGN KEY(author_id) REFERENCES staff (id) ON DELETE SET NULL
);
INSERT INTO "flow_versions" VALUES('own',1,'05c86b0eaf62ac81d0ad6722','First format','format: 1
title: First format
mode: test
lines:
  use_english: English, please.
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
	feedback JSON, 
	PRIMARY KEY (id), 
	FOREIGN KEY(assignment_id) REFERENCES assignments (id), 
	FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "interviews" VALUES('f4e67916db12a65d880a5e2d','a0d4f1a0d225fb23a8c10cc4','2027-01-04 13:19:03.807720','flow','First format',0,'{"seed": 1621155701, "topic": null, "seen": [], "overused": [], "known_level": null}','{"status": "scored", "calibration": null, "reason": null, "message": null, "transcript": "Why? Yes. This weekend I went to the beach with my brother.", "level": null, "scores": {"fluency": 72, "pronunciation": 79, "prosody": 71, "vocabulary": null, "grammar": null, "task": 78, "interaction": 58}, "reasons": {"level": "too_few_words", "vocabulary": "too_few_words", "grammar": "too_few_words"}, "explanations": {"pronunciation": {"basis": "proxy", "raised": [{"measure": "pronunciation_impression", "value": 80.111, "points": 5.23}, {"measure": "phone_likelihood", "value": -0.27, "points": 1.36}], "lowered": [{"measure": "word_confidence", "value": 0.439, "points": -4.36}]}, "fluency": {"basis": "proxy", "raised": [{"measure": "hesitation_share", "value": 0.0, "points": 1.3}], "lowered": [{"measure": "phones_per_s", "value": 4.958, "points": -5.62}, {"measure": "word_confidence", "value": 0.439, "points": -0.6}]}, "prosody": {"basis": "proxy", "raised": [{"measure": "hesitation_share", "value": 0.0, "points": 0.99}, {"measure": "prosody_impression", "value": 74.195, "points": 0.89}], "lowered": [{"measure": "phones_per_s", "value": 4.958, "points": -5.26}, {"measure": "word_confidence", "value": 0.439, "points": -0.61}]}, "interaction": {"basis": "descriptive", "raised": [{"measure": "elaboration", "value": 0.667, "points": 8.33}], "lowered": []}, "task": {"basis": "proxy", "raised": [{"measure": "relevance", "value": 0.782, "points": 28.17}], "lowered": []}}, "words": [], "extra_words": [], "pauses": [], "corrections": [], "sentences": [], "pitch": [], "features": {"speech_rate": 3.9034, "articulation_rate": 4.2373, "phonation_ratio": 0.9248, "silence_mean_s": 0.4008, "silence_sd_s": 0.0, "silences_per_s": 0.1253, "fillers_per_s": 0.0, "filled_share": 0.0, "f0_range": 6.5159, "f0_slope": 31.9856, "syllable_sd_s": 0.1252, "npvi": 55.701, "word_accuracy": 89.9456, "phone_accuracy": 92.9799, "weak_phone_share": 0.0, "stress_accuracy": 99.5, "words_per_s": 1.6631, "phones_per_s": 4.9581, "phone_length_s": 0.1408, "silences_per_word": 0.334, "mid_clause_pauses_per_word": 0.0, "mid_clause_pause_share": 0.0, "hesitation_share": 0.0, "repair_rate": 0.0, "disfluency_ratio": 0.0, "phone_likelihood": -0.2702, "phone_clarity": 0.7438, "word_confidence": 0.4393, "wrong_language_share": 0.0, "pronunciation_impression": 80.1108, "fluency_impression": 76.5235, "prosody_impression": 74.1946, "connected_speech": null, "relevance": 0.7817, "brevity": 0.8571, "own_word_share": 1.0, "key_point_coverage": 0.7857, "response_delay_s": null, "uptake": 0.5, "elaboration": 0.6667, "repair_share": null, "questions_asked": null, "own_word_count": 12.0}}','9ed1fe8254fd6b356db2bfd9','268437b7250f',0,'["It was ended early after 2 answers."]','{"level": 2.25}','','{"words": 12, "spoken_s": 7.68, "strong": [], "weak": [], "sounds": {}, "grammar": {}, "habits": []}','[{"kind": "level", "topic": null, "point": "I need to hear more from you before I can give you a level.", "evidence": "", "exercise": "", "moment": null, "drill": null, "by_model": false}, {"kind": "strength", "topic": null, "point": "You said 12 words in English today.", "evidence": "In answer 2 you said 10 words in a row without a pause.", "exercise": "", "moment": {"turn": 2, "start": 0.19, "end": 2.61}, "drill": null, "by_model": false}, {"kind": "advice", "topic": null, "point": "To go further, add more detail to your ideas.", "evidence": "Listen to answer 2.", "exercise": "Answer that question again. This time, also say when, where and why.", "moment": {"turn": 2, "start": 0.0, "end": 2.61}, "drill": null, "by_model": false}, {"kind": "advice", "topic": null, "point": "Try to use some new words.", "evidence": "Listen to answer 2.", "exercise": "Learn five new words about that topic. Then answer the question again with them.", "moment": {"turn": 2, "start": 0.0, "end": 2.61}, "drill": null, "by_model": false}]');
INSERT INTO "interviews" VALUES('2298aa1e0bdc06c8d4c8e545','1a8218984744bc28dd33d439','2027-01-04 13:19:09.196443','flow','First format',0,'{"seed": 1, "topic": null, "seen": [], "overused": [], "known_level": null}',NULL,'9ed1fe8254fd6b356db2bfd9','x',0,'[]','{}','',NULL,NULL);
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
INSERT INTO "learners" VALUES('a0d4f1a0d225fb23a8c10cc4','PAUAVESZSQF9','Learner One','79d07dea0adf054693814e09','000');
INSERT INTO "learners" VALUES('1a8218984744bc28dd33d439','HWZF6LPNSJD7','Learner Two','79d07dea0adf054693814e09','001');
CREATE TABLE marks (
	interview_id VARCHAR(32) NOT NULL, 
	rater_id VARCHAR(32) NOT NULL, 
	"values" JSON, 
	PRIMARY KEY (interview_id, rater_id), 
	FOREIGN KEY(interview_id) REFERENCES interviews (id) ON DELETE CASCADE, 
	FOREIGN KEY(rater_id) REFERENCES staff (id)
);
CREATE TABLE pinned (
	digest VARCHAR(64) NOT NULL, 
	content VARCHAR NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "pinned" VALUES('72ef23e137f2caac6232d41d27e51b0540f3d396a19897379d7cd37fa5bdb220','{"name":"flow","rules":{"format":1,"prompts":[],"glossary":{"weekend":"Saturday and Sunday"},"title":"First format","description":"","mode":"test","banks":[],"stems":[],"plan":[{"kind":null,"prompt":"weekend","say":""},{"kind":null,"prompt":"town","say":""}],"leave_out":[],"by_topic":false,"keeps_card":false,"lines":{"use_english":"English, please."},"limits":{"min_prompts":5,"max_prompts":10,"max_minutes":5.0,"least_gain":0.005,"patience":1.0,"wait_s":10.0,"max_answer_s":180.0}},"prompts":[{"id":"weekend","text":"What did you do last weekend?","level":2.0,"topic":"free time","kind":"question","use":"both","anchor":false,"easier":"","key_points":["Where did you go?"],"follow_ups":[],"starter":"","sample":"","prepare_s":0.0,"passage":"","sides":[],"role":null,"pictures":[],"characters":[],"calibrated":null},{"id":"town","text":"Tell me about your town.","level":1.5,"topic":"home","kind":"question","use":"both","anchor":false,"easier":"","key_points":[],"follow_ups":[],"starter":"","sample":"","prepare_s":0.0,"passage":"","sides":[],"role":null,"pictures":[],"characters":[],"calibrated":null}],"lines":{"greeting":"Hello! I am Viva. I will ask you some questions. Take your time, and say as much as you can.","closing":"Thank you. That is the end of our interview.","giving_up":"Sorry, I cannot use these answers, so we will stop here. Please check your microphone and try again.","see_report":"You can read more in your report.","sound_check":"Hello! This is my voice. Can you hear me?","not_heard":"Sorry, I couldn''t hear you.","too_noisy":"Sorry, I couldn''t hear you. It is noisy there. Please come closer to the microphone.","too_loud":"Sorry, the sound is too loud. Please move back a little from the microphone.","use_english":"English, please.","off_script":"Please read the words on the card.","server_fault":"Sorry, I had a problem. It is not your mistake.","encourage":"Sorry, I couldn''t hear you. Take your time. A short answer is fine.","reword":"I will say it another way.","move_on":"That is okay. Let''s try a different question.","say_more":"Please tell me a little more.","repeat":"Of course.","meaning":"{word} means {meaning}.","no_help":"Sorry, I cannot help you in a test.","starter":"You can start like this: {starter}","sample":"Here is an example answer.","your_turn":"Now you try. Use your own words.","retry":"Okay, try again.","prepare":"You have some time to think. Start when you are ready.","read_first":"First, read the text on the card.","listen_first":"First, listen to a short text.","pick_up":"You talked about {phrase}. Tell me more about that.","read_well":"Well read!","read_on":"Let''s go on.","read_word":"Listen to this word. Then read the sentence again.","read_phrase":"Listen to the sentence. Then read it again.","read_paused":"Press Read when you are ready.","drill_passed":"Well done! That was clear.","drill_again":"Listen, and try again.","role_more":"Is there anything else you want to know?","role_unknown":"Sorry, I don''t know about that. Look at your card. What do you want to ask?"},"glossary":{"weekend":"Saturday and Sunday"},"pictures":{},"path":null}');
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
CREATE TABLE shingles (
	assignment_id VARCHAR(32) NOT NULL, 
	checksum INTEGER NOT NULL, 
	interview_id VARCHAR(32) NOT NULL, 
	PRIMARY KEY (assignment_id, checksum, interview_id), 
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	FOREIGN KEY(interview_id) REFERENCES interviews (id) ON DELETE CASCADE
);
INSERT INTO "shingles" VALUES('9ed1fe8254fd6b356db2bfd9',135963604,'f4e67916db12a65d880a5e2d');
CREATE TABLE staff (
	id VARCHAR(32) NOT NULL, 
	username VARCHAR(80) NOT NULL, 
	password_hash VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (username)
);
INSERT INTO "staff" VALUES('05c86b0eaf62ac81d0ad6722','teacher','$argon2id$v=19$m=65536,t=3,p=4$j42JPZfqMXwCbJ3mAs6g9Q$rhLd9nuwHpdBw0S8oMO8FN4p2bYRK40FYng79r7aTg0','teacher');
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
INSERT INTO "standings" VALUES('f4e67916db12a65d880a5e2d','a0d4f1a0d225fb23a8c10cc4','9ed1fe8254fd6b356db2bfd9','2027-01-04 13:19:03.807720',2.25,0.0,6,1,'{"fluency": 72, "pronunciation": 79, "prosody": 71, "vocabulary": null, "grammar": null, "task": 78, "interaction": 58}','["unscorable", "unfinished"]','{"words": 12, "spoken_s": 7.68, "strong": [], "weak": [], "sounds": {}, "grammar": {}, "habits": []}','{"speech_rate": 3.9034, "articulation_rate": 4.2373, "phonation_ratio": 0.9248, "silence_mean_s": 0.4008, "silence_sd_s": 0.0, "silences_per_s": 0.1253, "fillers_per_s": 0.0, "filled_share": 0.0, "f0_range": 6.5159, "f0_slope": 31.9856, "syllable_sd_s": 0.1252, "npvi": 55.701, "word_accuracy": 89.9456, "phone_accuracy": 92.9799, "weak_phone_share": 0.0, "stress_accuracy": 99.5, "words_per_s": 1.6631, "phones_per_s": 4.9581, "phone_length_s": 0.1408, "silences_per_word": 0.334, "mid_clause_pauses_per_word": 0.0, "mid_clause_pause_share": 0.0, "hesitation_share": 0.0, "repair_rate": 0.0, "disfluency_ratio": 0.0, "phone_likelihood": -0.2702, "phone_clarity": 0.7438, "word_confidence": 0.4393, "wrong_language_share": 0.0, "pronunciation_impression": 80.1108, "fluency_impression": 76.5235, "prosody_impression": 74.1946, "connected_speech": null, "relevance": 0.7817, "brevity": 0.8571, "own_word_share": 1.0, "key_point_coverage": 0.7857, "response_delay_s": null, "uptake": 0.5, "elaboration": 0.6667, "repair_share": null, "questions_asked": null, "own_word_count": 12.0}');
CREATE TABLE teaching (
	class_id VARCHAR(32) NOT NULL, 
	staff_id VARCHAR(32) NOT NULL, 
	PRIMARY KEY (class_id, staff_id), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(staff_id) REFERENCES staff (id) ON DELETE CASCADE
);
INSERT INTO "teaching" VALUES('79d07dea0adf054693814e09','05c86b0eaf62ac81d0ad6722');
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
INSERT INTO "texts" VALUES('867ac7802c47dd8b0ade4fe1',NULL,'79d07dea0adf054693814e09','Own','A short text.');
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
INSERT INTO "turns" VALUES('f4e67916db12a65d880a5e2d',1,'weekend','{"prompt": {"id": "weekend", "text": "What did you do last weekend?", "level": 2.0, "topic": "free time", "kind": "question", "use": "both", "anchor": false, "easier": "", "key_points": ["Where did you go?"], "follow_ups": [], "starter": "", "sample": "", "prepare_s": 0.0, "passage": "", "sides": [], "role": null, "pictures": [], "characters": [], "calibrated": null}, "question": "What did you do last weekend?", "part": "prompt", "manner": "first", "lead_in": [{"text": "Hello! I am Viva. I will ask you some questions. Take your time, and say as much as you can.", "slow": false, "shown": true, "personal": false}], "lines": [{"text": "What did you do last weekend?", "slow": false, "shown": true, "personal": false}], "prepare_s": 0.0, "helped": false, "help": "", "stage": "plan", "why": "The next step of the plan. Aimed at 2.5, from an estimate of 2.5 \u00b1 1.0.", "estimate": {"value": 2.5, "se": 1.0, "cefr": "A2+"}}','{"kind": "use_english", "elapsed_s": 0, "delay_s": null, "words": null, "task_score": null, "observation": null, "matched": [], "phrase": "", "wants_retry": false}','{"kind": "use_english", "elapsed_s": 0, "delay_s": null, "words": null, "task_score": null, "observation": null, "matched": [], "phrase": "", "wants_retry": false}','{"status": "unscorable", "calibration": null, "reason": "other_language", "message": "Most of the speech is not in English.", "transcript": "", "level": null, "scores": {"fluency": null, "pronunciation": null, "prosody": null, "vocabulary": null, "grammar": null, "task": null, "interaction": null}, "reasons": {"level": "other_language", "fluency": "other_language", "pronunciation": "other_language", "prosody": "other_language", "vocabulary": "other_language", "grammar": "other_language", "task": "other_language", "interaction": "other_language"}, "explanations": {}, "words": [], "extra_words": [], "pauses": [], "corrections": [], "sentences": [], "pitch": [], "features": {}}');
INSERT INTO "turns" VALUES('f4e67916db12a65d880a5e2d',2,'weekend','{"prompt": {"id": "weekend", "text": "What did you do last weekend?", "level": 2.0, "topic": "free time", "kind": "question", "use": "both", "anchor": false, "easier": "", "key_points": ["Where did you go?"], "follow_ups": [], "starter": "", "sample": "", "prepare_s": 0.0, "passage": "", "sides": [], "role": null, "pictures": [], "characters": [], "calibrated": null}, "question": "What did you do last weekend?", "part": "prompt", "manner": "more", "lead_in": [], "lines": [{"text": "Please tell me a little more.", "slow": false, "shown": true, "personal": false}], "prepare_s": 0, "helped": false, "help": "", "stage": "plan", "why": "The next step of the plan. Aimed at 2.5, from an estimate of 2.5 \u00b1 1.0.", "estimate": {"value": 2.5, "se": 1.0, "cefr": "A2+"}}','{"kind": "answer", "elapsed_s": 13.1, "delay_s": null, "words": 10, "task_score": 99.05343055725098, "observation": {"value": 2.13781605934102, "words": 12, "speaker_variance": 0.1096699999911288, "word_variance": 10.504879105739457}, "matched": [], "phrase": "the beach", "wants_retry": false}','{"kind": "answer", "elapsed_s": 12.1, "delay_s": null, "words": 10, "task_score": 99.05343055725098, "observation": {"value": 2.13781605934102, "words": 12, "speaker_variance": 0.1096699999911288, "word_variance": 10.504879105739457}, "matched": [], "phrase": "the beach", "wants_retry": false}','{"status": "scored", "calibration": null, "reason": null, "message": null, "transcript": "This weekend I went to the beach with my brother.", "level": null, "scores": {"fluency": 96, "pronunciation": 94, "prosody": 93, "vocabulary": null, "grammar": null, "task": 99, "interaction": null}, "reasons": {"interaction": "no_conversation", "level": "too_few_words", "vocabulary": "too_few_words", "grammar": "too_few_words"}, "explanations": {"pronunciation": {"basis": "proxy", "raised": [{"measure": "pronunciation_impression", "value": 84.478, "points": 9.0}, {"measure": "word_confidence", "value": 0.973, "points": 3.25}, {"measure": "phone_likelihood", "value": -0.16, "points": 1.56}], "lowered": []}, "fluency": {"basis": "proxy", "raised": [{"measure": "fluency_impression", "value": 83.802, "points": 8.58}, {"measure": "phones_per_s", "value": 12.81, "points": 7.26}, {"measure": "hesitation_share", "value": 0.0, "points": 1.3}], "lowered": []}, "prosody": {"basis": "proxy", "raised": [{"measure": "prosody_impression", "value": 82.445, "points": 10.12}, {"measure": "phones_per_s", "value": 12.81, "points": 6.15}, {"measure": "hesitation_share", "value": 0.0, "points": 0.99}], "lowered": []}, "task": {"basis": "proxy", "raised": [{"measure": "relevance", "value": 0.991, "points": 49.05}], "lowered": []}}, "words": [{"text": "This", "start": 0.19, "end": 0.43, "score": 99, "miscue": null, "confidence": 0.84, "stress": null, "phones": [{"phone": "DH", "score": 97, "start": 0.19, "end": 0.27, "heard": null}, {"phone": "IH", "score": 92, "start": 0.27, "end": 0.34, "heard": null}, {"phone": "S", "score": 90, "start": 0.34, "end": 0.43, "heard": null}]}, {"text": "weekend", "start": 0.43, "end": 0.89, "score": 100, "miscue": null, "confidence": 1.0, "stress": {"expected": 1, "heard": 1, "score": 99}, "phones": [{"phone": "W", "score": 100, "start": 0.43, "end": 0.53, "heard": null}, {"phone": "IY", "score": 97, "start": 0.53, "end": 0.6, "heard": null}, {"phone": "K", "score": 95, "start": 0.6, "end": 0.69, "heard": null}, {"phone": "EH", "score": 91, "start": 0.69, "end": 0.72, "heard": null}, {"phone": "N", "score": 100, "start": 0.72, "end": 0.81, "heard": null}, {"phone": "D", "score": 100, "start": 0.81, "end": 0.89, "heard": null}]}, {"text": "I", "start": 0.89, "end": 1.01, "score": 100, "miscue": null, "confidence": 0.91, "stress": null, "phones": [{"phone": "AY", "score": 91, "start": 0.89, "end": 1.01, "heard": null}]}, {"text": "went", "start": 1.01, "end": 1.29, "score": 100, "miscue": null, "confidence": 1.0, "stress": null, "phones": [{"phone": "W", "score": 87, "start": 1.01, "end": 1.11, "heard": null}, {"phone": "EH", "score": 93, "start": 1.11, "end": 1.13, "heard": null}, {"phone": "N", "score": 97, "start": 1.13, "end": 1.19, "heard": null}, {"phone": "T", "score": 100, "start": 1.19, "end": 1.29, "heard": null}]}, {"text": "to", "start": 1.29, "end": 1.43, "score": 100, "miscue": null, "confidence": 1.0, "stress": null, "phones": [{"phone": "T", "score": 100, "start": 1.29, "end": 1.39, "heard": null}, {"phone": "AH", "score": 100, "start": 1.39, "end": 1.43, "heard": null}]}, {"text": "the", "start": 1.43, "end": 1.55, "score": 100, "miscue": null, "confidence": 1.0, "stress": null, "phones": [{"phone": "DH", "score": 90, "start": 1.43, "end": 1.51, "heard": null}, {"phone": "AH", "score": 100, "start": 1.51, "end": 1.55, "heard": null}]}, {"text": "beach", "start": 1.55, "end": 1.83, "score": 100, "miscue": null, "confidence": 1.0, "stress": null, "phones": [{"phone": "B", "score": 100, "start": 1.55, "end": 1.65, "heard": null}, {"phone": "IY", "score": 96, "start": 1.65, "end": 1.74, "heard": null}, {"phone": "CH", "score": 95, "start": 1.74, "end": 1.83, "heard": null}]}, {"text": "with", "start": 1.83, "end": 1.97, "score": 100, "miscue": null, "confidence": 1.0, "stress": null, "phones": [{"phone": "W", "score": 97, "start": 1.83, "end": 1.89, "heard": null}, {"phone": "IH", "score": 78, "start": 1.89, "end": 1.91, "heard": "W"}, {"phone": "DH", "score": 70, "start": 1.91, "end": 1.97, "heard": null}]}, {"text": "my", "start": 1.97, "end": 2.19, "score": 100, "miscue": null, "confidence": 1.0, "stress": null, "phones": [{"phone": "M", "score": 100, "start": 1.97, "end": 2.07, "heard": null}, {"phone": "AY", "score": 100, "start": 2.07, "end": 2.19, "heard": null}]}, {"text": "brother.", "start": 2.19, "end": 2.61, "score": 100, "miscue": null, "confidence": 1.0, "stress": {"expected": 1, "heard": 1, "score": 100}, "phones": [{"phone": "B", "score": 100, "start": 2.19, "end": 2.27, "heard": null}, {"phone": "R", "score": 100, "start": 2.27, "end": 2.33, "heard": null}, {"phone": "AH", "score": 100, "start": 2.33, "end": 2.39, "heard": null}, {"phone": "DH", "score": 100, "start": 2.39, "end": 2.45, "heard": null}, {"phone": "ER", "score": 100, "start": 2.45, "end": 2.61, "heard": null}]}], "extra_words": [], "pauses": [], "corrections": [], "sentences": [], "pitch": [[[0.52, 1.8], [0.58, 2.9]], [[0.72, 4.9], [0.78, 3.1]], [[0.94, -0.9], [1.0, -0.8], [1.06, -1.4], [1.12, 0.0], [1.18, -0.3]], [[2.06, 0.1], [2.12, -0.9], [2.18, -1.8]]], "features": {"duration_s": 2.35, "speaking_s": 2.35, "speech_rate": 3.8298, "articulation_rate": 3.8298, "phonation_ratio": 1.0, "silence_count": 0.0, "silence_total_s": 0.0, "silence_mean_s": 0.0, "silence_sd_s": 0.0, "silences_per_s": 0.0, "filler_count": 0.0, "fillers_per_s": 0.0, "filled_share": 0.0, "f0_range": 5.0364, "f0_slope": 34.7023, "syllable_sd_s": 0.0947, "npvi": 55.3986, "word_accuracy": 99.9, "phone_accuracy": 95.3548, "weak_phone_share": 0.0, "stress_accuracy": 99.5, "word_count": 10.0, "token_count": 10.0, "type_count": 10.0, "types_per_token": 1.0, "utterance_count": 1.0, "words_per_s": 4.2553, "types_per_s": 4.2553, "phones_per_s": 12.8099, "phone_length_s": 0.0781, "silences_per_word": 0.0, "mid_clause_pauses_per_word": 0.0, "mid_clause_pause_share": null, "hesitation_share": 0.0, "repair_rate": 0.0, "disfluency_ratio": 0.0, "phone_likelihood": -0.1595, "phone_clarity": 0.8683, "word_confidence": 0.9734, "wrong_language_share": 0.0, "pronunciation_impression": 84.4784, "fluency_impression": 83.8022, "prosody_impression": 82.445, "connected_speech": null, "relevance": 0.9905, "brevity": 1.0, "own_word_share": 1.0, "key_point_coverage": 1.0, "own_word_count": 12.0}}');
INSERT INTO "turns" VALUES('2298aa1e0bdc06c8d4c8e545',1,'weekend','{"prompt": {"id": "weekend", "text": "What did you do last weekend?", "level": 2.0, "topic": "free time", "kind": "question", "use": "both", "anchor": false, "easier": "", "key_points": ["Where did you go?"], "follow_ups": [], "starter": "", "sample": "", "prepare_s": 0, "passage": "", "sides": [], "role": null, "pictures": [], "characters": [], "calibrated": null}, "question": "What did you do last weekend?", "part": "prompt", "manner": "first", "lead_in": [{"text": "Hello! I am Viva. I will ask you some questions. Take your time, and say as much as you can.", "slow": false, "shown": true, "personal": false}], "lines": [{"text": "What did you do last weekend?", "slow": false, "shown": true, "personal": false}], "prepare_s": 0.0, "helped": false, "help": "", "stage": "plan", "why": "The next step of the plan. Aimed at 2.5, from an estimate of 2.5 \u00b1 1.0.", "estimate": {"value": 2.5, "se": 1.0, "cefr": "A2+"}}',NULL,NULL,NULL);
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
COMMIT;
