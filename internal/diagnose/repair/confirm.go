package repair

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"sync"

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

// confirm returns the first mends that pass the whole suite as plain Go. It waits for no more once it has so many.
func (s *Search) confirm(ctx context.Context, mends []Mend, most int) (passed []Repair, _ error) {
	repairs, binary, err := s.build(ctx, mends)
	if binary == nil {
		return nil, err
	}
	defer binary.Remove()
	var judging sync.WaitGroup
	defer judging.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	verdicts := make([]func() (*judge.Failure, error), len(repairs))
	for i := range repairs {
		verdicts[i] = sync.OnceValues(func() (*judge.Failure, error) { return s.judgeMend(ctx, binary, i) })
		judging.Go(func() { verdicts[i]() })
	}
	overtime := false
	for i := 0; i < len(repairs) && len(passed) < most; i++ {
		f, err := verdicts[i]()
		if f != nil {
			s.begin(repairs[i], f)
			overtime, err = overtime || f.Reply.Kind == worker.Overtime, s.learn(repairs[i].Mend, f)
		} else {
			passed = append(passed, repairs[i])
		}
		if err != nil {
			return nil, err
		}
	}
	if overtime {
		s.Bench.Spent += edit.StallWork
	}
	return passed, nil
}

// learn takes note of how a plain mend has failed, for the mends after it and for a lead.
func (s *Search) learn(m Mend, f *judge.Failure) error {
	late := f.Reply.Kind == worker.Overtime && s.Failure.Got != "" // whatever cause the judge gives, as its samples tell that by chance
	if late && s.slowed == nil && !s.decisive(f.Case) {
		s.slowed = m
	}
	err := s.refute(f.Case)
	s.stalled = s.stalled || late && s.own[f.Case.Args] == 0
	return err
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
	slices.SortStableFunc(changes, func(a, b source.Edit) int { return int(a.End - b.End) }) // what goes before a statement, then what changes it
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
	pkgs, _, err := solution.Load(s.Spec, p.files, s.importer)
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
