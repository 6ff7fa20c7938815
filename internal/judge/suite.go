// Package judge decides whether a solution is right. It is the one judge behind
// both go test and kata check, and workspaces carry a copy of it.
package judge

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/kata/kata/internal/judge/value"
)

// A Goal says what a search is for.
type Goal string

// The goals of a spec.
const (
	All    Goal = "all"
	First  Goal = "first"
	Exists Goal = "exists"
	Count  Goal = "count"
	Min    Goal = "min"
	Max    Goal = "max"
)

// Single reports whether the search stops at its first answer.
func (g Goal) Single() bool { return g == First || g == Exists }

// A Comparison says which results count as the same.
type Comparison string

// The ways to compare.
const (
	Exact        Comparison = "exact"
	AnyOrder     Comparison = "any-order"
	AnyOrderDeep Comparison = "any-order-deep"
	AnyValid     Comparison = "any-valid"
)

// The names under which a worker serves a solution and its kata's validator.
const (
	SolveFunc = "solve"
	ValidFunc = "valid"
)

// Rules is what the judge must know of a kata.
type Rules struct {
	Kata    string
	Func    string
	Params  []string
	Result  string // the parameter that holds the answer, if the function returns nothing
	Goal    Goal
	Compare Comparison

	Tolerance float64 // as value.Order.Near takes it

	None          value.Value // what stands for no answer, if not the zero value
	ValidSeesWant bool        // the validator takes the model's answer after the one to judge
}

// A Case is an input and its right answer. A large answer is kept as Count and Digest.
type Case struct {
	Name    string      `json:"name,omitempty"`
	Args    value.Value `json:"args"` // an object, by parameter name
	Want    value.Value `json:"want,omitempty"`
	Count   int         `json:"count,omitempty"`
	Digest  string      `json:"digest,omitempty"`
	Repeats bool        `json:"repeats,omitempty"` // some answer behind the digest is due more than once
	Calls   int         `json:"calls,omitempty"`   // of the model's recursive function
}

// Arguments returns the values of args in the order of the parameters.
func (r Rules) Arguments(args value.Value) []value.Value {
	items := make([]value.Value, len(r.Params))
	names, given := args.Fields()
	for i, name := range r.Params {
		if j := slices.Index(names, name); j >= 0 {
			items[i] = given[j]
		}
	}
	return items
}

// Answer picks the answer out of what a worker replied, or returns "" if it holds none.
func (r Rules) Answer(reply value.Value) value.Value {
	if r.Result == "" {
		return reply
	}
	if items, i := reply.Items(), slices.Index(r.Params, r.Result); i < len(items) {
		return items[i]
	}
	return ""
}

// ShowCall writes the call that args stand for: permute([1 2]).
func (r Rules) ShowCall(args value.Value) string {
	var parts []string
	for _, arg := range r.Arguments(args) {
		parts = append(parts, arg.Brief(120))
	}
	return r.Func + "(" + strings.Join(parts, ", ") + ")"
}

// Goldens is the content of an exercise's testdata/cases.json.
type Goldens struct {
	Format int      `json:"format"`
	Drills []string `json:"drills,omitempty"` // the mutants that these cases catch
	Cases  []Case   `json:"cases"`
	// Telling holds inputs on which pruning matters. They are for measuring a solution, and are not judged.
	Telling []value.Value `json:"telling,omitempty"`
}

// GoldensFormat is the version of the file that Marshal writes.
const GoldensFormat = 1

// ParseGoldens reads what Marshal wrote.
func ParseGoldens(data []byte) (Goldens, error) {
	var g Goldens
	if err := json.Unmarshal(data, &g); err != nil {
		return g, fmt.Errorf("the golden cases are damaged: %w", err)
	}
	if g.Format != GoldensFormat {
		return g, fmt.Errorf("the golden cases have format %d, and this judge reads format %d", g.Format, GoldensFormat)
	}
	return g, nil
}

// Marshal writes JSON with one case a line, which keeps diffs readable.
func (g Goldens) Marshal() []byte {
	lines := make([]string, len(g.Cases))
	for i, c := range g.Cases {
		lines[i] = "\n" + compactJSON(c)
	}
	telling := ""
	if len(g.Telling) > 0 {
		telling = "\"telling\":" + compactJSON(g.Telling) + ",\n"
	}
	return fmt.Appendf(nil, "{\"format\":%d,\n\"drills\":%s,\n%s\"cases\":[%s\n]}\n",
		GoldensFormat, compactJSON(append([]string{}, g.Drills...)), telling, strings.Join(lines, ","))
}

func compactJSON[T Case | []string | []value.Value](v T) string {
	var b bytes.Buffer
	enc := json.NewEncoder(&b)
	enc.SetEscapeHTML(false)
	if err := enc.Encode(v); err != nil {
		panic(err) // only a Value that is not JSON can fail
	}
	return strings.TrimSpace(b.String())
}

// BySize returns the cases by rising size of their inputs, which is how a suite is made and stored.
func BySize(cases []Case) []Case { return sorted(cases, func(Case) int { return 0 }) }

// SmallFirst returns the cases in the order of judging, so that the first to fail is the smallest.
// Among inputs of one size, as all sudokus are, a search that is much longer comes later.
func SmallFirst(cases []Case) []Case {
	const shortSearch = 32 // calls
	return sorted(cases, func(c Case) int {
		if c.Calls == 0 {
			return unknownEffort
		}
		return bits.Len(uint(c.Calls / shortSearch))
	})
}

// unknownEffort is that of an example, which is taken to be like the hardest case of its size.
const unknownEffort = -1

func sorted(cases []Case, effort func(Case) int) []Case {
	type size struct{ parts, magnitude int }
	type rank struct {
		size
		effort, index int
	}
	ranks, hardest := make([]rank, len(cases)), map[size]int{}
	for i, c := range cases {
		r := rank{effort: effort(c), index: i}
		r.parts, r.magnitude = c.Args.Size()
		ranks[i], hardest[r.size] = r, max(hardest[r.size], r.effort)
	}
	for i, r := range ranks {
		if r.effort == unknownEffort {
			ranks[i].effort = hardest[r.size]
		}
	}
	slices.SortFunc(ranks, func(a, b rank) int {
		return cmp.Or(a.parts-b.parts, cmp.Compare(a.magnitude, b.magnitude), a.effort-b.effort, a.index-b.index)
	})
	ordered := slices.Grow([]Case(nil), len(cases))
	for _, r := range ranks {
		ordered = append(ordered, cases[r.index])
	}
	return ordered
}

// Again returns the second round: cheap cases, larger and smaller in turn, for
// state that only some inputs leave behind or only some inputs notice.
func Again(cases []Case) []Case {
	const pairs, cheapCalls, cheapBytes = 20, 2000, 2000
	cheap := slices.DeleteFunc(slices.Clone(cases), func(c Case) bool {
		return c.Digest != "" || c.Calls > cheapCalls || len(c.Args)+len(c.Want) > cheapBytes
	})
	// A call that finds something is the likeliest to leave something.
	larger := slices.DeleteFunc(slices.Clone(cheap), func(c Case) bool { return c.Want.IsZero() })
	barren := slices.DeleteFunc(slices.Clone(cheap), func(c Case) bool { return !c.Want.IsZero() })
	if len(larger) == 0 {
		return cheap[:min(pairs, len(cheap))]
	}
	round := []Case{larger[0], larger[0]}
	n := min(pairs, len(cheap))
	for i := range n {
		round = append(round, larger[len(larger)-1-i*len(larger)/n], cheap[i])
		if i < len(barren) && i%2 == 0 {
			round = append(round, larger[i%len(larger)], barren[len(barren)-1-i*len(barren)/n%len(barren)])
		}
	}
	return round
}
