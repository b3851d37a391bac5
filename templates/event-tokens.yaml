# The set of tokens in an event pack, for a game whose tokens.yaml has no `event`.
name: '{{ word("event.tokens.name") }}'
note: '{{ word("event.tokens.note") }}'
tokens:
  - each: roster()
    shape: octagon
    size: 28mm
    label: "{{ item.short_name }}"
    art: "{{ item.portrait or '' }}"
    portrait: true
    colour: red
    back: {label: "{{ item.short_name }}", colour: blue}
