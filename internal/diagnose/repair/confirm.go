package repair

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/worker"
	"github.com/kata/kata/internal/solution"
	"github.com/kata/kata/internal/solution/edit"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// Each mend that is confirmed needs the solution compiled again.
const (
	mostBuilds = 3
	mostPlain  = 6 // in one build
)

// A Repair is a mend with which the plain files pass the whole suite.
type Repair struct {
	Mend
	Files []source.File // all of them, as the learner would have them
}

// build makes one worker of those mends that compile as plain Go. It is nil if none does.
func (s *Search) build(ctx context.Context, mends []Mend) (repairs []Repair, _ *build.Binary, _ error) {
	pkgs := slices.Clone(s.validator)
	for _, m := range mends {
		if p, ok := s.mended(m); ok && len(repairs) < mostPlain {
			name := mendName(len(repairs))
			p.built.Path, p.built.Serve = "kata.local/"+name, map[string]string{name: s.Spec.Signature.Name}
			repairs, pkgs = append(repairs, Repair{m, p.files}), append(pkgs, p.built)
		}
	}
	if repairs == nil {
		return nil, nil, nil
	}
	binary, err := s.Tools.Worker(ctx, pkgs...)
	return repairs, binary, err
}

// confirm returns the mends that pass the whole suite as plain Go, in their order.
func (s *Search) confirm(ctx context.Context, mends []Mend) ([]Repair, error) {
	repairs, binary, err := s.build(ctx, mends)
	if binary == nil {
		return nil, err
	}
	defer binary.Remove()
	failures := make([]*judge.Failure, len(repairs))
	var judging errgroup.Group
	for i := range repairs {
		judging.Go(func() (err error) {
			failures[i], err = s.judgeMend(ctx, binary, i)
			return err
		})
	}
	if err := judging.Wait(); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(failures, func(f *judge.Failure) bool { return f != nil && f.Reply.Kind == worker.Overtime }) {
		s.Bench.Spent += overtimeWork
	}
	var passed []Repair
	for i, f := range failures {
		if f == nil {
			passed = append(passed, repairs[i])
			continue
		}
		late := f.Reply.Kind == worker.Overtime && s.Failure.Got != "" // whatever cause the judge gives, as its samples tell that by chance
		if late && s.slowed == nil && !s.decisive(f.Case) {
			s.slowed = repairs[i].Mend
		}
		if err := s.refute(f.Case); err != nil {
			return nil, err
		}
		s.stalled = s.stalled || late && s.own[f.Case.Args] == 0
	}
	return passed, nil
}

// confirmFirst is confirm for the first mend that passes. It does not wait for those after it.
func (s *Search) confirmFirst(ctx context.Context, mends []Mend) ([]Repair, error) {
	repairs, binary, err := s.build(ctx, mends)
	if binary == nil {
		return nil, err
	}
	defer binary.Remove()
	var judging sync.WaitGroup
	defer judging.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	passes := make([]func() bool, len(repairs))
	for i := range repairs {
		passes[i] = sync.OnceValue(func() bool {
			f, err := s.judgeMend(ctx, binary, i)
			return f == nil && err == nil
		})
		judging.Go(func() { passes[i]() })
	}
	for i, passed := range passes {
		if passed() {
			return repairs[i : i+1], nil
		}
	}
	return nil, ctx.Err()
}

// judgeMend returns the first failure of the ith mend in binary.
func (s *Search) judgeMend(ctx context.Context, binary *build.Binary, i int) (*judge.Failure, error) {
	session := judge.Session{Rules: s.Bench.Rules, Limit: s.Limit, Func: mendName(i)}
	if s.Failure.Cause == judge.TooSlow { // to which one that crawls, or comes near the limit, is no answer
		session.Limit, session.Total = s.Limit/2, 2*s.Limit
	}
	session.Caller = judge.NewProcess(ctx, binary.Path, session.Limit)
	defer session.Caller.Close()
	return session.First(slices.Concat(s.Failure.After, []judge.Case{s.Failure.Case}, s.refuting, s.Cases, judge.Again(s.Cases)))
}

func mendName(i int) string { return fmt.Sprint("mend", i) }

// A plain solution is the learner's files with a mend made.
type plain struct {
	files []source.File
	built build.Package
}

// mended is not ok if the plain files would not compile, as when a variable has lost its last use.
func (s *Search) mended(m Mend) (p plain, ok bool) {
	var changes []source.Edit
	for _, e := range m {
		changes = append(changes, e.Changes()...)
	}
	changed := s.Code.Apply(changes)
	if p, ok = s.asWritten(edit.Simplified(s.Code, changed)); ok {
		return p, true
	}
	return s.asWritten(changed)
}

// asWritten carries changed files of s.Code over to the learner's.
func (s *Search) asWritten(changed []source.File) (p plain, ok bool) {
	for i, after := range changed[:len(s.Files)] {
		p.files = append(p.files, source.File{Name: after.Name, Data: carried(s.Code.Files[i].Data, after.Data, s.Files[i].Data)})
	}
	p.files = solution.Tidied(s.Files, p.files)
	pkgs, _, err := s.load(p.files)
	if err != nil {
		return p, false
	}
	p.built = pkgs[0]
	return p, true
}

// carried makes the change from before to after in written, whose lines are those of before but for what a build adds to them.
func carried(before, after, written []byte) []byte {
	lines := func(text []byte) [][]byte { return bytes.SplitAfter(text, []byte("\n")) }
	was, is, own := lines(before), lines(after), lines(written)
	head, tail := 0, 0
	for head < min(len(was), len(is)) && bytes.Equal(was[head], is[head]) {
		head++
	}
	for head+tail < min(len(was), len(is)) && bytes.Equal(was[len(was)-1-tail], is[len(is)-1-tail]) {
		tail++
	}
	changed := bytes.Join(is[head:len(is)-tail], nil)
	if bytes.Contains(written, []byte("\r\n")) {
		changed = bytes.ReplaceAll(bytes.ReplaceAll(changed, []byte("\r\n"), []byte("\n")), []byte("\n"), []byte("\r\n"))
	}
	return slices.Concat(bytes.Join(own[:head], nil), changed, bytes.Join(own[len(own)-tail:], nil))
}
