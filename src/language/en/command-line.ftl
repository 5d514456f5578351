# An error of a command names the rule by its label in docs/rules.md.
-rule = { " " }({ $label })
