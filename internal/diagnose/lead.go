package diagnose

import (
	"cmp"
	"fmt"
	"go/ast"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/diagnose/repair"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/prose"
	"github.com/kata/kata/internal/judge/trial"
	"github.com/kata/kata/internal/solution/edit"
	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/toolchain/source"
)

// An observation is what watching the switched solution showed of one line.
type observation struct {
	at     judge.Place
	remark string
	notes  []string
	lead   bool
}

// observe watches the lines of the repairs or, if there are none, looks for a lead. It needs the switched worker.
func (s search) observe() (seen []observation) {
	for _, r := range s.repairs {
		for _, e := range r.Mend {
			seen = append(seen, s.observeEdit(r.Mend, e))
		}
	}
	switch {
	case len(s.repairs) > 0:
	case s.Failure.Cause == judge.Panic:
		if crash, ok := s.SightCrash(); ok {
			seen = append(seen, observation{at: s.Failure.At, remark: s.remarkOn(crash)})
		}
	case s.Failure.Got != "":
		if lead, ok := s.lead(); ok {
			seen = append(seen, lead)
		}
	}
	return seen
}

func (s search) observeEdit(m repair.Mend, e edit.Edit) observation {
	o := observation{at: s.place(e.Pos)}
	if seen, ok := s.Sight(m, e); ok {
		if o.remark = s.remarkOn(seen, s.List.Names(e)...); o.remark != "" && s.Waste != nil {
			o.remark = "on the small input below, " + o.remark
		}
	}
	if e.Fact != "" {
		o.notes = []string{e.Fact}
	}
	return o
}

func (s search) lead() (observation, bool) {
	if seen, ok := s.SightHollow(); ok {
		return observation{s.place(seen.Pos), s.remarkOn(seen), []string{seen.Hollow}, true}, true
	}
	if e, ok := s.Slowed(); ok {
		return s.partial(e, "One mistake seems to be here: a small change puts this input right.",
			"Another input then takes too long, so that change is not the fix, or not all of it."), true
	}
	closest, mendsOne := s.Closest()
	if mendsOne {
		return s.partial(closest[0], "One mistake seems to be here: a small change puts this input right, and others too.",
			"Some inputs fail even then, so that change is not the fix, or not all of it."), true
	}
	if e, ok := s.Filling(); ok {
		return s.partial(e, "Code seems to be missing beside this line: of the small changes that kata tried, an addition here did most good."), true
	}
	t, ok := s.Force()
	beside := func(e edit.Edit) bool { return s.place(e.Pos).Beside(s.place(t.Pos)) }
	if ok && slices.ContainsFunc(closest, beside) { // an innocent condition can often shut out a wrong answer too
		return observation{s.place(t.Pos), s.remarkOn(t.Sighting), []string{s.effectOf(t)}, true}, true
	}
	if t, ok := s.Admission(); ok {
		return s.admitting(t), true
	}
	return observation{}, false
}

// withUnset names the variables that nothing sets, or else says that the skeleton has holes, which is reason enough.
// It gives no line, as the missing statement may belong anywhere.
func (q *inquiry) withUnset(f Finding) Finding {
	const most = 2
	if q.hasHoles() {
		f.Notes = append(f.Notes, "Some holes of the skeleton are still open. This input went wrong before it came to any of them.")
		return f
	}
	unset := instrument.FindUnset(q.code)
	for _, v := range unset[:min(len(unset), most)] {
		f.Notes = append(f.Notes, unset.Fact(v))
	}
	return f
}

// hasHoles reports whether the solution still calls the function that stands for a hole.
func (q *inquiry) hasHoles() bool {
	return slices.ContainsFunc(source.Every[*ast.FuncDecl](q.code), func(fn *ast.FuncDecl) bool {
		isHole := source.Any(fn, func(text *ast.BasicLit) bool { return text.Value == strconv.Quote(judge.HolePrefix) })
		return isHole && slices.Contains(slices.Collect(maps.Values(q.code.Info.Uses)), q.code.Info.Defs[fn.Name])
	})
}

// partial is the lead to an edit that mends only some of what is wrong.
func (s search) partial(e edit.Edit, notes ...string) observation {
	o := s.observeEdit(repair.Mend{e}, e)
	o.lead, o.notes = true, notes
	return o
}

// admitting is the lead to the test that let in a wrong answer.
func (s search) admitting(t repair.Turning) observation {
	return observation{at: s.place(t.Asks.Last), lead: true, notes: []string{
		t.Asks.Name + " may leave out a rule.",
		fmt.Sprintf("Line %d asks it: %s.", s.place(t.Pos).Line, s.remarkOn(t.Sighting)),
		s.effectOf(t),
	}}
}

func (s search) effectOf(t repair.Turning) string {
	const width, forced = 40, "Forced the other way at that one moment, "
	switch {
	case s.Bench.Rules.Goal != judge.All:
		return forced + "it puts this input right."
	case t.Gained != "":
		return forced + "it lets the search find the missing " + t.Gained.Brief(width) + "."
	}
	return forced + "it keeps out the extra " + t.Freed.Brief(width) + "."
}

// shownValues returns a few of the values of a sighting, each as "name = value". Those made of the suspect names come first,
// and get more room, since a sum or a test that is shown in part looks right.
func (s search) shownValues(seen repair.Sighting, suspects []string) []string {
	const few = 4
	var first, rest []string
	for i, text := range seen.Values {
		switch pair := seen.Parts[i] + " = " + text; {
		case text == "":
		case slices.Contains(seen.Indexes, seen.Parts[i]):
			if s.Failure.Cause == judge.Panic && seen.Verdict == trial.Undecided && outOfRange(seen, seen.Parts[i]) {
				first = slices.Insert(first, 0, pair)
			}
		case slices.Contains(seen.Targets, seen.Parts[i]) && slices.Contains([]string{"0", "false", "[]", `""`}, text): // which would be read as what the line stores
		case slices.ContainsFunc(source.Idents(seen.Parts[i]), func(name string) bool { return !slices.Contains(suspects, name) }):
			rest = append(rest, pair)
		default:
			first = append(first, pair)
		}
	}
	pairs := append(first, rest...)[:min(max(few, len(first)), len(first)+len(rest))]
	for len(strings.Join(pairs, ", ")) > noteWidth {
		pairs = pairs[:len(pairs)-1]
	}
	return pairs
}

// outOfRange reports whether an element at an index could not be read.
func outOfRange(seen repair.Sighting, index string) bool {
	for i, part := range seen.Parts {
		if seen.Values[i] == "" && strings.HasSuffix(part, "["+index+"]") {
			return true
		}
	}
	return false
}

// remarkOn says what a line did, or nothing if there is nothing to show.
func (s search) remarkOn(seen repair.Sighting, suspects ...string) string {
	values := prose.List(s.shownValues(seen, suspects))
	subject := "the condition"
	if seen.Kept {
		subject = "the value"
	}
	switch holds := seen.Verdict == trial.True; {
	case seen.Verdict != trial.Undecided && values == "":
		return fmt.Sprintf("%s was %t", subject, holds)
	case seen.Verdict != trial.Undecided:
		return fmt.Sprintf("with %s, %s was %t", values, subject, holds)
	case values == "":
		return ""
	case seen.Past:
		return "after this, " + values
	}
	return "this was reached with " + values
}

// observed adds to a finding what was seen on its line, or the lead if it has no line.
func (s search) observed(f Finding) Finding {
	i := slices.IndexFunc(s.seen, func(o observation) bool {
		return o.lead && f.At.Line == 0 && !f.Cause.Deep() || !o.lead && o.at.SameLine(f.At)
	})
	if i < 0 || f.Remark != "" && s.seen[i].lead {
		return f
	}
	o := s.seen[i]
	if f.Remark = cmp.Or(f.Remark, prose.Printable(o.remark)); o.lead {
		f.At, f.Lead = o.at, true
	}
	for _, note := range o.notes {
		f.Notes = append(f.Notes, prose.Printable(note))
	}
	return f
}
