package trace

import (
	"context"
	"fmt"
	"time"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// timeLimit leaves room for the probes to count. The time that they take to record is not charged at all.
const timeLimit = 2 * judge.DefaultLimit

// control lets a worker's parent reach the probe.
var control = build.Package{
	Path:  "kata.local/control",
	Files: []source.File{{Name: "control.go", Data: fmt.Appendf(nil, "package control\nimport %q\nvar start, totals = probe.Start, probe.Totals", probe.ImportPath)}},
	Serve: map[string]string{"start": "start", "totals": "totals"},
}

// run builds a search that has probes in it, and fills t in from one call.
func (t *Trace) run(ctx context.Context, tools *build.Toolchain, probed build.Package, limit time.Duration) error {
	binary, err := tools.Worker(ctx, control, probed)
	if err != nil {
		return err
	}
	defer binary.Remove()
	worker := judge.NewProcess(ctx, binary.Path, limit)
	defer worker.Close()
	return t.record(worker, limit)
}

func (t *Trace) record(worker judge.Caller, limit time.Duration) error {
	reply, err := worker.Call("start", value.Int(t.Limits.Depth), value.Int(t.Limits.Nodes))
	if err == nil && reply.OK() {
		reply, err = worker.Call(judge.SolveFunc, t.Rules.Arguments(t.Input)...)
	}
	if err != nil {
		return err
	}
	if err := t.read(reply.Notes); err != nil {
		return err
	}
	if !reply.OK() {
		t.Crash, err = (&judge.Session{Rules: t.Rules, Limit: limit}).Verdict(judge.Case{Args: t.Input}, reply)
		return err
	}
	t.Result = t.Rules.Answer(reply.Value)
	if reply, err = worker.Call("totals"); reply.OK() {
		totals := reply.Value.Items()
		t.Calls, t.Answers = totals[0].Int(), totals[1].Int()
	}
	return err
}

func (t *Trace) read(lines []string) error {
	notes, err := probe.Decode(lines)
	if err != nil {
		return fmt.Errorf("reading the trace: %w", err)
	}
	for _, n := range notes {
		switch n.Kind {
		case probe.KindCount:
			t.Calls, t.Answers = n.Count, n.Answers
		case probe.KindTurns:
			t.Laps = append(t.Laps, Lap{Loop: n.ID, Turns: n.Count, Operands: n.Args})
		case probe.KindLeft:
			t.endLap(n.ID)
		default:
			t.Events = append(t.Events, n.Event)
		}
	}
	t.Calls, t.Answers, t.Truncated = max(t.Calls, t.Shown(Call)), max(t.Answers, t.Shown(Answer)), t.Shown(Cut) > 0
	return nil
}
