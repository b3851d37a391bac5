labels:
  max_stamina: Maximum Stamina

book:
  kind: Print and play field manual
  rulings_lead: Where the design is silent or unclear, we decided. Each ruling is already part of a rule marked †.
  colophon: >-
    {{ game.edition }}. Made with Boutbook. Set in Russo One, Source Serif, Source Sans and Fira
    Sans Condensed, under the SIL Open Font License.

sheet:
  kind: Shapeshifting electric trooper

parts:
  roster:
    name: Ready-made troopers
    print: Two of the {{ roster()|length }}, to play today.
  map:
    name: Duel mat
  cards:
    print: One copy, on both sides. Or print only the fronts, on card that you can't see through.

guide:
  also: >-
    Two dice with the same number of faces, such as D{{ rules.die.usual }}s; a pencil; scissors or a knife; and glue. Custom
    troopers need the dice on their sheets. For a first duel, print the mat, the cards, the tokens, and the sheets of
    {{ roster()|rejectattr("custom")|map(attribute="name")|in_words }}.
