// Package work finds inputs on which a solution does far more work than it need.
//
// Work is counted in steps, which are recursive calls and turns of loops, so that
// the results are the same on every machine. A short input is easy if the model
// or the reference answers it within [Easy] steps, and a solution is slow on an easy
// input that it has not answered within [Budget].
//
// [Telling] climbs towards such inputs with weakened models when a suite is made.
// [Meter.Survey] tries a solution on those, and climbs on from there.
package work

import (
	"context"
	"errors"
	"fmt"
	"go/types"
	"strings"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/solution/instrument"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// The gap is wide because sound solutions differ widely: a table of all subsets
// takes millions of steps on an input that a search answers in a hundred.
const (
	Easy   = 10_000
	Budget = 50_000_000
)

// yardstickBudget is where the kata's own code is stopped: its where, and the slower of model and reference.
const yardstickBudget = 100 * Easy

// timeLimit ends a call whose work is not in steps, but in the library.
const timeLimit = 2 * judge.DefaultLimit

// The names of a Meter's programs.
const (
	learner   = "learner"
	model     = "model"
	reference = "reference"
	where     = "where"
)

// A Count is the work of one call.
type Count struct {
	Steps   int  `json:"steps"`
	AtLeast bool `json:"at_least,omitempty"` // it was stopped at its budget
	// Exhausted says that it ran out of time or memory first, and left no count.
	Exhausted bool `json:"exhausted,omitempty"`
	Calls     int  `json:"-"` // of recursive functions
	Crashed   bool `json:"-"`
}

func (c Count) unfinished() bool { return c.AtLeast || c.Exhausted }

func (c Count) finished() bool { return !c.unfinished() && !c.Crashed }

// A Meter counts the steps of several solutions of one kata, in one build. It is for one goroutine.
type Meter struct {
	Recursive bool // the learner's solution has a recursive function

	spec         *spec.Spec
	importer     types.Importer
	pkgs         []build.Package
	model        *source.Package
	hasReference bool
	binary       *build.Binary
	worker       *judge.Process
	spent        int // steps, with the toll of each call
	needs        map[value.Value]need
}

// NewMeter builds a Meter for the solution in files. ref is the kata's reference, or nil.
func NewMeter(ctx context.Context, tools *build.Toolchain, s *spec.Spec, ref []byte, files []source.File) (*Meter, error) {
	m, err := withYardsticks(ctx, tools, s, ref)
	if err != nil {
		return nil, err
	}
	p, err := m.load(files...)
	if err != nil {
		return nil, err
	}
	search := m.add(learner, p, s.Signature.Name+"(%s)")
	if search.Concurrent.IsValid() {
		at := p.Fset.Position(search.Concurrent)
		return nil, fmt.Errorf("%s:%d starts a goroutine, so the calls have no one order", at.Filename, at.Line)
	}
	m.Recursive = len(search.Funcs) > 0
	return m, m.start(ctx, tools)
}

// withYardsticks begins a Meter with what tells whether an input is legal and easy.
func withYardsticks(ctx context.Context, tools *build.Toolchain, s *spec.Spec, ref []byte) (m *Meter, err error) {
	m = &Meter{spec: s, hasReference: ref != nil, needs: map[value.Value]need{}}
	if m.importer, err = tools.Importer(ctx); err != nil {
		return nil, err
	}
	p, err := m.worked(s)
	if err != nil {
		return nil, err
	}
	m.model = p
	m.add(model, p, s.Signature.Name+"(%s)")
	if ref != nil {
		if p, err = m.load(source.File{Name: "solution.go", Data: ref}); err != nil {
			return nil, err
		}
		m.add(reference, p, s.Signature.Name+"(%s)")
	}
	if s.Where.Text == "" {
		return m, nil
	}
	file, err := gen.Model(s)
	if err == nil {
		p, err = source.Check([]source.File{file}, m.importer)
	}
	if err != nil {
		return nil, err
	}
	m.add(where, p, "if !"+gen.WhereFunc+`(%s) { panic("illegal") }`)
	return m, nil
}

func (m *Meter) worked(s *spec.Spec) (*source.Package, error) {
	data, err := gen.Skeleton(s, spec.Worked)
	if err != nil {
		return nil, err
	}
	return m.load(source.File{Name: "solution.go", Data: data})
}

func (m *Meter) load(files ...source.File) (*source.Package, error) {
	_, code, err := solution.Load(m.spec, files, m.importer)
	return code, err
}

// add makes p a program that measures a statement, in which %s stands for the arguments.
// The answer stays in the worker, as it may be vast.
func (m *Meter) add(name string, p *source.Package, statement string) *instrument.Search {
	search, script := instrument.Analyze(p, m.spec.Rules()), instrument.NewScript(p)
	var params, args []string
	for i, param := range m.spec.Signature.Params {
		args = append(args, script.Code("§%d", i))
		params = append(params, args[i]+" "+param.Type.Go)
	}
	entry := script.Code("package %s\nimport §meter %q\nfunc §measure(§budget int, %s) (_, _, _ int) { return §meter.Measure(§budget, func() { %s }) }",
		p.Syntax[0].Name.Name, probe.ImportPath, strings.Join(params, ", "), fmt.Sprintf(statement, strings.Join(args, ", ")))
	m.pkgs = append(m.pkgs, build.Package{
		Path:  "kata.local/" + name,
		Files: append(search.Counted(), source.File{Name: script.Code("§measure.go"), Data: []byte(entry)}),
		Serve: map[string]string{name: script.Code("§measure")},
	})
	return search
}

func (m *Meter) start(ctx context.Context, tools *build.Toolchain) (err error) {
	if m.binary, err = tools.Worker(ctx, m.pkgs...); err == nil {
		m.worker = judge.NewProcess(ctx, m.binary.Path, timeLimit)
	}
	return err
}

// Close ends the Meter's process and removes its program.
func (m *Meter) Close() {
	m.worker.Close()
	m.binary.Remove()
}

// Count runs the learner's solution on args, for at most budget steps.
func (m *Meter) Count(args value.Value, budget int) (Count, error) {
	return m.count(learner, args, budget)
}

func (m *Meter) count(name string, args value.Value, budget int) (c Count, err error) {
	reply, err := m.worker.Call(name, append([]value.Value{value.Int(budget)}, m.spec.Rules().Arguments(args)...)...)
	if err != nil {
		return c, err
	}
	if reply.InInit {
		return c, errors.New("the counted program does not start")
	}
	if !reply.OK() {
		m.spent += budget // about what it takes to lose a worker
		exhausted := reply.Stalled() || reply.Kind == worker.Overfull
		return Count{Exhausted: exhausted, Crashed: !exhausted}, nil
	}
	fields := reply.Value.Items()
	ending := fields[2].Int()
	c = Count{Steps: fields[0].Int(), Calls: fields[1].Int(), AtLeast: ending == probe.OverBudget, Crashed: ending == probe.Crashed}
	m.spent += c.Steps + toll(args)
	if name == learner && !c.finished() {
		m.worker.Close() // it may have left its package's variables half changed
	}
	return c, nil
}

// toll is the steps that could be taken in the time of handing args to a worker.
func toll(args value.Value) int { return 8000 + 40*len(args) }
