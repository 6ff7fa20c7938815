package tests

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/suite/model"
)

// knownCalls bounds the model's search on one known answer.
const knownCalls = 5_000_000

// A knownAnswer is a published fact about one input of a kata.
type knownAnswer struct {
	kata   string
	args   []any
	want   string // the answer itself, how many answers there are, or whether there is one
	calls  int    // the size of the model's search, if that is published
	beyond bool   // worth running even outside the kata's limits
	costly bool   // built to defeat a plain search, so the model may give up
	credit string
}

// TestKnownAnswers holds models and references to results that owe nothing to
// either. The counts in testdata/known-answers.tsv are from the On-Line
// Encyclopedia of Integer Sequences (https://oeis.org); each row names its sequence.
func TestKnownAnswers(t *testing.T) {
	t.Parallel()
	byKata := map[string][]knownAnswer{}
	for _, row := range readTable(t, "testdata/known-answers.tsv") {
		answers := knownAnswers(t, row)
		for id := range strings.SplitSeq(row["katas"], ",") {
			if !slices.ContainsFunc(answers, func(a knownAnswer) bool { return a.kata == id }) {
				t.Errorf("nothing checks %s against %q", id, row["fact"])
			}
		}
		for _, a := range answers {
			a.credit = row["oeis"] + " " + row["fact"]
			byKata[a.kata] = append(byKata[a.kata], a)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(byKata)) {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			k := findKata(t, id)
			checkKnownAnswers(t, referenceOf(t, k).session(t, time.Minute).Caller, k, byKata[id])
		})
	}
}

func checkKnownAnswers(t *testing.T, reference judge.Caller, k *catalog.Kata, answers []knownAnswer) {
	m, err := model.Build(t.Context(), tools, k.Spec)
	if err != nil {
		t.Fatal(err)
	}
	defer m.Close()
	rules := k.Spec.Rules()

	checked := 0
	for _, a := range answers {
		args := value.Object(rules.Params, a.arguments(t))
		if !a.beyond {
			if why, err := m.Outside(args); err != nil {
				t.Fatal(err)
			} else if why != "" {
				continue
			}
		}
		call := rules.ShowCall(args)
		expect := func(who string, answer value.Value) {
			if got := knownMeasure(k, args, answer); got != a.want {
				t.Errorf("%s: %s gives %s, want %s (%s)", call, who, got, a.want, a.credit)
			}
		}

		reply, err := reference.Call(judge.SolveFunc, rules.Arguments(args)...)
		if err != nil || !reply.OK() {
			t.Fatalf("%s: the reference replies %+v, %v", call, reply, err)
		}
		expect("the reference", rules.Answer(reply.Value))

		c, err := m.SolveWithin(args, knownCalls)
		if a.costly && errors.Is(err, model.ErrCostly) {
			t.Logf("%s: too costly for the model", call)
			continue
		} else if err != nil {
			t.Fatalf("%s: %v", call, err)
		}
		expect("the model", c.Want)
		if a.calls != 0 && c.Calls != a.calls {
			t.Errorf("%s: the model makes %d calls, want %d (%s)", call, c.Calls, a.calls, a.credit)
		}
		// Equal counts could hide different answers, and an answer could be invalid.
		if failure, err := m.Judge(c, rules.Answer(reply.Value)); err != nil || failure != nil {
			t.Errorf("%s: the model rejects the reference's answer: %+v, %v", call, failure, err)
		}
		checked++
	}
	if checked == 0 {
		t.Error("no known answer was checked against both")
	}
	t.Logf("%d of %d known answers checked against both", checked, len(answers))
}

// knownMeasure reduces an answer to what the table can say of it.
func knownMeasure(k *catalog.Kata, args, answer value.Value) string {
	switch {
	case k.Spec.Compare == judge.AnyValid:
		return strconv.FormatBool(!k.Spec.Rules().Nothing(args, answer))
	case k.Spec.Goal == judge.First:
		return sudokuCells(answer)
	case k.Spec.Goal == judge.All:
		return strconv.Itoa(len(answer.Items()))
	}
	return string(answer)
}

func (a knownAnswer) arguments(t *testing.T) (items []value.Value) {
	t.Helper()
	data, err := json.Marshal(a.args)
	if err == nil {
		err = json.Unmarshal(data, &items)
	}
	if err != nil {
		t.Fatal(err)
	}
	return items
}
