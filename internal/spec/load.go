package spec

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/kata/kata/internal/judge"
)

var (
	idForm = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,99}$`)
	// reservedIDs are folders that mean something else in a workspace, to Go or to Windows.
	reservedIDs = regexp.MustCompile(`^(problems|vendor|testdata|internal|con|prn|aux|nul|com\d|lpt\d)$`)
)

// topLevel is what messages call the outermost mapping.
const topLevel = "the spec"

// sections holds the keys of the three questions.
var sections = map[string][]string{
	"path":    {"about", "state", "params", "starts", "start", "show"},
	"choices": {"about", "before", "each", "let", "stop", "skip", "choose", "next", "undo"},
	"end":     {"about", "when", "accept", "answer", "score", "nth"},
}

// CheckID says why id cannot name a kata, or returns nil.
func CheckID(id string) error {
	if !idForm.MatchString(id) {
		return fmt.Errorf("the id %.40q cannot name a folder; use up to 100 lower-case letters, digits and hyphens", id)
	}
	if reservedIDs.MatchString(id) {
		return fmt.Errorf("the id %q is a reserved folder name; choose another", id)
	}
	return nil
}

// Load reads a spec. Its error is a *Problems with every mistake that shows without a compiler.
func Load(file string, data []byte) (*Spec, error) { return readInto(&Spec{File: file}, data) }

func readInto(s *Spec, data []byte) (*Spec, error) {
	var r reader
	root := r.parse(data)
	if root != nil {
		r.spec(root, s)
	}
	if len(r.problems) == 0 {
		return s, nil
	}
	problems := &Problems{File: s.File, List: r.problems}
	if root != nil && !r.broken && s.Signature.Name != "" {
		problems.Draft = s
	}
	return nil, problems
}

func (r *reader) spec(root *yaml.Node, s *Spec) {
	f := r.mapping(root, topLevel, "format", "id", "title", "language", "track", "difficulty", "leetcode", "order", "lists",
		"complexity", "followups", "stepup",
		"node", "holes", "tolerance",
		"memo", "game", "none",
		"statement", "hints", "signature", "goal", "result", "compare", "path", "choices", "end", "finish",
		"helpers", "valid", "inputs", "where", "draw", "build", "examples", "cases", "scene")
	if root.Kind != yaml.MappingNode {
		return
	}
	if n := f["format"]; !absent(n) {
		if format, _ := strconv.Atoi(n.Value); format > Format {
			r.problems = nil // another format's keys are no mistakes
			r.fail(posOf(n), "this kata reads format %d, not %d; upgrade kata", Format, format)
			return
		} else if format != Format {
			r.fail(posOf(n), "format is %s; write format: %d", describe(n), Format)
		}
	}
	r.require(root, f, "", "format", "id", "title", "statement")
	needed := []string{"signature", "goal"}
	if !s.Sealed {
		needed = append(needed, "path", "choices", "end")
	}
	if !r.require(root, f, "", needed...) {
		r.broken = true
	}

	if s.ID = r.text(f["id"], "id"); s.ID != "" && f["id"].Kind == yaml.ScalarNode {
		if err := CheckID(s.ID); err != nil {
			r.fail(posOf(f["id"]), "%v", err)
		}
	}
	s.Title, s.Track = r.line(f["title"], "title"), r.line(f["track"], "track")
	s.Language = r.language(f["language"])
	s.Difficulty = oneOf(r, f["difficulty"], "difficulty", Difficulties...)
	s.LeetCode, s.Order = r.integer(f["leetcode"], "leetcode"), r.integer(f["order"], "order")
	s.Statement = r.text(f["statement"], "statement")
	s.Lists, s.Hints = r.texts(f["lists"], "lists"), r.texts(f["hints"], "hints")
	s.Complexity, s.FollowUps = r.complexity(f["complexity"]), r.followUps(f["followups"])
	s.StepUp = r.line(f["stepup"], "stepup")

	s.Signature = r.signature(f["signature"])
	s.Goal = oneOf(r, f["goal"], "goal", judge.All, judge.First, judge.Exists, judge.Count, judge.Min, judge.Max)
	s.Compare = cmp.Or(oneOf(r, f["compare"], "compare", judge.Exact, judge.AnyOrder, judge.AnyOrderDeep, judge.AnyValid), judge.Exact)
	s.Result = r.text(f["result"], "result")

	s.Memo, s.Game = r.memo(f["memo"]), r.boolean(f["game"], "game")
	s.Node, s.Holes, s.Tolerance = r.node(f["node"]), r.holes(f["holes"]), r.tolerance(f["tolerance"], s.AnswerType())
	if s.Sealed {
		s.Path.About, s.Choices.About, s.End.About = r.about(f, "path"), r.about(f, "choices"), r.about(f, "end")
	} else {
		s.Path = r.path(f["path"])
		s.Choices, s.End = r.choices(f["choices"], s.Path.Params), r.end(f["end"], s.Signature.Result, s.Game)
	}
	s.Finish, s.Helpers = r.code(f["finish"], "finish", statements), r.code(f["helpers"], "helpers", declarations)
	s.Valid, s.Build = r.code(f["valid"], "valid", statements), r.code(f["build"], "build", statements)
	s.Scene = r.scene(f["scene"], s.Signature)
	s.Where = r.code(f["where"], "where", expression)

	if len(list(f["examples"])) == 0 {
		r.fail(posOf(cmp.Or(f["examples"], root)), "there is no example; add examples, with at least one {args, want}")
	}
	if s.Signature.Name != "" {
		r.agree(f, s)
		r.inputs(f, s)
	}
}

// require reports each key that the mapping n lacks, and returns whether it has them all.
func (r *reader) require(n *yaml.Node, f fields, prefix string, keys ...string) bool {
	whole := true
	for _, key := range keys {
		if v := f[key]; absent(v) || v.Kind == yaml.ScalarNode && v.Value == "" && v.Tag == "!!str" {
			whole = false
			if n != nil && n.Kind == yaml.MappingNode {
				r.fail(posOf(n), "the key %s%s is missing or empty; add it", prefix, key)
			}
		}
	}
	return whole
}

func (r *reader) path(n *yaml.Node) Path {
	f := r.mapping(n, "path", sections["path"]...)
	r.require(n, f, "path.", "about")
	params := r.code(f["params"], "path.params", parameters)
	return Path{
		About: r.line(f["about"], "path.about"), State: r.code(f["state"], "path.state", statements),
		Params: params, Starts: r.clauses(f["starts"], "path.starts"),
		Start: r.operands(f["start"], "path.start", arguments, params.Text), Show: r.code(f["show"], "path.show", expression),
	}
}

func (r *reader) choices(n *yaml.Node, params Code) Choices {
	f := r.mapping(n, "choices", sections["choices"]...)
	r.require(n, f, "choices.", "about")
	c := Choices{
		About: r.line(f["about"], "choices.about"), Before: r.code(f["before"], "choices.before", statements),
		Each: r.clauses(f["each"], "choices.each"), Let: r.code(f["let"], "choices.let", statements),
		Stop: r.rules(f["stop"], "choices.stop"), Skip: r.rules(f["skip"], "choices.skip"),
		Choose: r.code(f["choose"], "choices.choose", statements), Next: r.operands(f["next"], "choices.next", arguments, params.Text),
		Undo: r.code(f["undo"], "choices.undo", statements),
	}
	if len(c.Each) == 0 || slices.ContainsFunc(c.Each, func(c Code) bool { return c.Text == "" }) {
		r.require(n, nil, "choices.", "each")
		r.broken = true
	}
	return c
}

func (r *reader) rules(n *yaml.Node, what string) (rules []Rule) {
	for _, item := range list(n) {
		if item.Kind != yaml.MappingNode {
			r.fail(posOf(item), "a rule of %s has no keys; write when: CONDITION, and under it why: REASON", what)
			r.broken = true
			continue
		}
		f := r.mapping(item, "a rule of "+what, "when", "bound", "why")
		rule := Rule{
			When: r.code(f["when"], what+".when", expression), Bound: r.code(f["bound"], what+".bound", expression),
			Why: r.line(f["why"], what+".why"),
		}
		if (rule.When.Text == "") == (rule.Bound.Text == "") {
			r.fail(posOf(item), "a rule of %s needs either when or bound; give exactly one of them", what)
			r.broken = true
		}
		rules = append(rules, rule)
	}
	return rules
}

func (r *reader) end(n *yaml.Node, result *Type, game bool) End {
	wanted := cmp.Or(result, &Type{}).Go
	f := r.mapping(n, "end", sections["end"]...)
	r.require(n, f, "end.", "about")
	e := End{
		About: r.line(f["about"], "end.about"), When: r.code(f["when"], "end.when", expression),
		Accept: r.code(f["accept"], "end.accept", expression), Answer: r.operands(f["answer"], "end.answer", expression, wanted),
		Score: Score{Code: r.code(f["score"], "end.score", expression)}, Nth: r.code(f["nth"], "end.nth", expression),
	}
	if e.When.Text == "" && e.Accept.Text == "" && !game {
		if n != nil && n.Kind == yaml.MappingNode {
			r.fail(posOf(n), "end has neither when nor accept; add one, to say which nodes are answers")
		}
		r.broken = true
	}
	return e
}

func (r *reader) inputs(f fields, s *Spec) {
	s.Inputs = r.bounds(f["inputs"], "inputs", s.Signature, nil)
	for _, n := range list(f["draw"]) {
		s.Draws = append(s.Draws, r.bounds(n, "draw", s.Signature, s.Inputs))
	}
	if s.Draws == nil {
		s.Draws, s.DrawsOnInputs = []Bounds{s.Inputs}, true
	}
	for i, n := range list(f["examples"]) {
		given := r.mapping(n, "an example", "args", "want")
		if given["args"] == nil && len(s.Signature.Params) > 0 || given["want"] == nil {
			r.fail(posOf(n), "an example needs both args and want; add what is missing")
			continue
		}
		c := judge.Case{Name: fmt.Sprintf("example_%d", i+1), Args: r.args(given["args"], "args", s.Signature)}
		if t := s.AnswerType(); t != nil {
			c.Want = r.value(given["want"], "want", t)
		}
		s.Examples = append(s.Examples, Listed{c, posOf(n)})
	}
	for _, n := range list(f["cases"]) {
		s.Cases = append(s.Cases, Listed{judge.Case{Args: r.args(n, "a case", s.Signature)}, posOf(n)})
	}
}
