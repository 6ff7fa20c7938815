# All that the generator writes for a learner. Each value is a text/template.
# To add a language, copy this file under the language's code and translate it.

# What else a spec may call this language, in lower case, with commas between.
other-names: english, en-us, en-gb

# Punctuation
full-stop: .
comma: ", "
semicolon: "; "
labelled: "{{.Label}}: {{.Text}}"

# An exercise's README
easy: easy
medium: medium
hard: hard
any-order: The answers may come in any order.
any-order-deep: The answers may come in any order, and so may the items of each.
any-valid: Any valid answer passes, not only the one in an example.
limits: Limits
examples: Examples
how-to-start: Write your solution in `solution.go`, and run `go test` in this folder.

# Limits in words
range: "{{.Lo}} to {{.Hi}}"
length: length {{.}}
nodes: "{{.}} nodes"
rows: "{{.}} rows"
columns: "{{.}} columns"
values: values {{.}}
letters: characters {{.}}
distinct: all distinct
at-index: at index {{.}}
each-item: each item
each-cell: each cell
item-of-item: "{{.}} of an item"

# A skeleton's comments
solves: "{{.Func}} solves the kata “{{.Title}}”."
blank-note: Settle the path, the choice list and the end condition first.
path-note: "Path: {{.}}"
path-due: Declare it here, or give {{.}} parameters that carry it.
choices-note: "Choice list: {{.}}"
end-note: "End condition: {{.}}"
choose-note: Choose.
explore-note: Explore.
choose-and-explore-note: "Choose and explore: the arguments carry the choice."
game-note: "Explore: this move wins if the opponent then loses."
success-note: the answer stands, so nothing is undone
undo-note: Undo, so that the next choice starts from the same state.
take-note: "Choose: take this node."
put-back-note: "Undo: put the node back, so that the caller finds the state as it left it."
memo-note: "Memo: {{.}}"
memo-due: Declare it here, and look each state up before trying its choices.
memo-of-failures: "{{.}} It holds the states that have led to no answer."
memo-of-wins: "{{.}} It holds whether the player to move wins."
memo-of-counts: "{{.}} It holds what the search below each state adds to the count."
memo-of-bests: "{{.}} It holds the best that a path to each state has done; one that does no better ends there."
hole-note: "{{.}} marks a hole: replace each call with your own code. The arguments after the first are the variables that you will need there."
value-hole-note: "{{.ValueHole}} is {{.Hole}} for a value."

# A skeleton's holes
write-function: write {{.}}
declare-state: declare the state
loop-over-starts: loop over the starting points
first-argument: give a value to the first call
test-node: test whether to turn back from this node
take-node: take this node
put-node-back: put the node back
write-end: write the end condition
test-answer: test whether this node is an answer
test-end: test whether the search can go no deeper
record-answer: record the answer
record-answer-in: record the answer in {{.}}
give-nth: give a value as the number of the answer
make-key: make the memo's key
give-so-far: give a value as what the path has done so far
prepare-choices: prepare the choice list
loop-over-choices: loop over the choice list
work-out-choice: work out what this choice means
test-stop: test whether to stop trying choices
test-skip: test whether to skip this choice
make-choice: make the choice
next-argument: give a value to the next call
undo-choice: undo the choice
finish-result: finish the result

# An exercise's tests
entry-note: "{{.}} hands the solution to the suite, and fixes its signature."
cases-note: The further cases. Each is a subtest, which -run can select by name.

# The README at the top of a hand-out
hand-out: |
  # Exercises

  {{range .}}- [{{.ID}}]({{.ID}}/README.md){{with .Title}}: {{.}}{{end}}{{if .Debug}} (its solution is written, and has one bug for you to find and mend){{end}}
  {{end}}
  Each exercise has a folder. Read its `README.md`, and write your solution in its `solution.go`.

  ## Run the tests

  You need only Go, and no network. In this folder:

  ```sh
  go test ./...
  go test ./{{(index . 0).ID}}
  ```

  The first line tests every exercise, and the second only one. An exercise fails until it is solved.
  When you copy or commit this folder, include the hidden `.kata`, which the tests need.

  ## kata is optional

  If you have the `kata` command, `kata check` in an exercise's folder tells more about a failure.
