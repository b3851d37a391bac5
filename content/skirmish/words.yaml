weapon: "{{ label(name) }}{{ ' weapon' if name != 'unarmed' }}"

labels:
  weapon_skill: Weapon skill

book:
  side: For {{ side }}
  overlay: "**The wedge is {{ name }}'s arc.**"
  colophon: >-
    {{ game.edition }}. Made with Boutbook. Set in Young Serif, Source Serif, Source Sans and Fira
    Sans Condensed, under the SIL Open Font License.

parts:
  sheet:
    name: Blank sheets
    print: The first for each figure that you make, or the second for a whole warband.
  roster:
    name: Ready-made figures
    print: The two warbands at the end, to play tonight. Or a page for each figure.
  map:
    name: Measures and tables
    print: The first page. Then the squares, the hexes, or neither if you have a bare table.
  cards:
    print: One copy. Every second page is backs for the page before it.
  tokens:
    cut: "**Tokens.** Cut round each shape. A coin glued underneath will keep a figure from blowing away."

guide:
  also: >-
    A dozen or more D{{ rules.die }}s, pencils, scissors, glue and tape. For a first skirmish, print
    the measures, the tokens and the two ready-made warbands, and mark out {{ rules.table.size }}″ ×
    {{ rules.table.size }}″ of any table.
