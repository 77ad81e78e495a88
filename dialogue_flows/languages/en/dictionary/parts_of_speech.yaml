# Adjacent words that suggest a part of speech. "_" stands for the word that is looked up.
verb: [
  to _, i _, you _, we _, they _, he _, she _, it _, who _, people _, can _, cannot _, could _, will _, would _,
  should _, must _, might _, not _, don't _, please _, often _, usually _, never _, always _, let's _,
  _ the, _ a, _ an, _ me, _ him, _ them, _ us, _ your, _ their, _ my,
]
noun: [
  a _, an _, the _, my _, your _, his _, its _, our _, their _, no _, any _, some _, each _, every _, one _,
  which _, what _, many _, much _, good _, bad _, new _, big _, small _, favourite _, best _, of _, for _,
  at _, in _, from _, with _, about _, _ of,
]
