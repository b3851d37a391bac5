# The words for a game whose fighter.yaml has none. It has the shape of that file's `random`.
text:
  name: ["{first} the {manner}", "{first} {front}{back}", "{first} {front}{back}"]
  other: ["The {quality} {thing}"]
words:
  first: [Ada, Arlo, Bex, Bram, Cass, Cato, Dara, Dov, Edda, Enzo, Faye, Finn, Gil, Greta, Hob, Ida,
    Ivo, Jory, Juno, Kip, Lark, Lio, Mab, Milo, Nell, Nico, Odo, Orla, Pia, Quill, Rafe, Rue, Sol,
    Tam, Tova, Una, Vic, Wren, Yara, Zed]
  manner: [Bold, Brisk, Careful, Cheerful, Dogged, Early, Fearless, Grim, Hasty, Lucky, Mighty,
    Modest, Nimble, Patient, Quiet, Ready, Restless, Sly, Steady, Stubborn, Tireless, Unlikely, Wary]
  front: [Amber, Brass, Cinder, Copper, Ember, Flint, Granite, Iron, Oaken, Quick, Slate, Thunder]
  back: [boot, brow, elbow, fist, glove, heel, jaw, knee, knuckle, shin, thumb]
  quality: [Big, Bright, Grand, Hidden, Last, Long, Lucky, Old, Quiet, Sudden, Swift, Wild]
  thing: [Answer, Arrow, Comet, Echo, Fox, Gambit, Hammer, Promise, Spark, Storm, Surprise, Tide]
