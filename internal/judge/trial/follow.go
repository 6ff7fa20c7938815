package trial

import (
	"fmt"
	"reflect"
	"strconv"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
)

// Generated code hands over what a line names as these.
type (
	Shown   = any
	Letter  rune
	Letters []rune
)

// A Moment is one pass of a run through a watched site.
type Moment struct {
	Site    int
	Verdict Verdict
	Values  []string // "" for one that cannot be shown
}

// A Verdict is what a condition came to.
type Verdict int

// The verdicts.
const (
	Undecided Verdict = iota // it is no condition, or the run ended inside it
	False
	True
)

// What is kept of the running call.
var (
	moments     []Moment
	momentsLeft int
	passes      = map[int]int{} // by site
	latePass    int
	turnLate    func()
	held        Shown
)

// A Pass ties a condition's verdict to the moment at which it began, as a recursion may lie between them.
type Pass struct {
	moment int // or -1, if it is not kept
	forced bool
}

// Note keeps the moment at which the run comes to a site, with so many values and then those of the terms of its Formula.
func Note(site, values int, part func(int) Shown, terms Terms) Pass {
	passes[site]++
	pass := Pass{moment: -1, forced: passes[site] == formulas[site].K}
	if momentsLeft > 0 {
		m := Moment{Site: site}
		for i := range values {
			m.Values = append(m.Values, show(part, i))
		}
		for _, term := range []int{formulas[site].A, formulas[site].B} {
			if term != NoTerm {
				m.Values = append(m.Values, show(terms.shown, term))
			}
		}
		pass.moment, moments, momentsLeft = len(moments), append(moments, m), momentsLeft-1
	}
	if passes[site] == latePass {
		turnLate()
	}
	return pass
}

// Hold is how Terms gives a watch a value that is no int, for which it is asked by a negative number.
func Hold(v Shown) int {
	held = v
	return 0
}

func (terms Terms) shown(term int) Shown {
	if n := terms(term); term > 0 {
		return n
	}
	return held
}

// Decide returns what a condition came to, or the opposite on the pass that the site's K counts to.
func Decide(pass Pass, holds bool) bool {
	if pass.moment >= 0 {
		moments[pass.moment].Verdict = False + Verdict(Bit(holds))
	}
	return holds != pass.forced
}

// show gives "" for a part that is long, or that panics, as one may that a guard is there to protect.
func show(part func(int) Shown, i int) (text string) {
	const longest = 24
	defer func() {
		if recover() != nil || len(text) > longest {
			text = ""
		}
	}()
	switch v := part(i).(type) {
	case Letter:
		if ' ' <= v && v <= '~' {
			return strconv.QuoteRune(rune(v))
		}
		return strconv.Itoa(int(v))
	default:
		switch r := reflect.ValueOf(v); r.Kind() {
		case reflect.Pointer, reflect.Map:
			if r.IsNil() {
				return "nil"
			}
			return ""
		case reflect.Array, reflect.Slice, reflect.String:
			if r.Len() > longest {
				return ""
			}
		}
		return spell(v)
	}
}

func spell(v Shown) string {
	switch v := v.(type) {
	case string, []string:
		return fmt.Sprintf("%q", v)
	case Letters:
		return strconv.Quote(string(v))
	case []byte:
		if text := strconv.QuoteToASCII(string(v)); len(text) == len(v)+len(`""`) {
			return text
		}
	}
	return fmt.Sprint(v)
}

// Follow runs each candidate on the first case, and stops early once they have taken total steps.
// A run is the list of its Ending, its steps, its answer as a string, and at most so many moments.
func (b *Bench) Follow(candidates [][]int, most, total int) (runs []string) {
	defer worker.Settle()
	for _, numbers := range candidates {
		c := candidateOf(numbers)
		if latePass = c.Late; c.Late > 0 {
			rest := c.Settings[1:]
			c.Settings, turnLate = c.Settings[:1], func() { b.turn(rest) }
		}
		fn, _ := b.mount(c)
		clear(passes)
		moments, momentsLeft = nil, most
		got, end, steps := b.call(fn, &b.cases[0])
		momentsLeft = 0
		kept := make([]value.Value, len(moments))
		for i, m := range moments {
			kept[i] = m.encoded()
		}
		runs = append(runs, string(value.List(value.Int(int(end)), value.Int(steps), value.String(string(got)), value.List(kept...))))
		if total -= steps + CallCost; total <= 0 {
			break
		}
	}
	return runs
}

func (m Moment) encoded() value.Value {
	items := []value.Value{value.Int(m.Site), value.Int(int(m.Verdict))}
	for _, text := range m.Values {
		items = append(items, value.String(text))
	}
	return value.List(items...)
}

// MomentOf decodes one of the moments of a run.
func MomentOf(encoded value.Value) Moment {
	items := encoded.Items()
	m := Moment{Site: items[0].Int(), Verdict: Verdict(items[1].Int())}
	for _, text := range items[2:] {
		m.Values = append(m.Values, text.Text())
	}
	return m
}
