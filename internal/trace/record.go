package trace

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/probe"
	"github.com/kata/kata/internal/source"
	"github.com/kata/kata/internal/value"
)

// timeLimit leaves room for the probes' own work.
const timeLimit = 2 * judge.DefaultLimit

// control lets a worker's parent reach the probe.
var control = build.Package{
	Path:  "kata.local/control",
	Files: []source.File{{Name: "control.go", Data: fmt.Appendf(nil, "package control\nimport %q\nvar start, calls = probe.Start, probe.Calls", probe.ImportPath)}},
	Serve: map[string]string{"start": "start", "calls": "calls"},
}

// record builds pkgs, whose solution calls the probe, and fills t in from one call on t.Input.
func (t *Trace) record(ctx context.Context, tools *build.Toolchain, pkgs ...build.Package) error {
	return t.recordWithin(ctx, tools, timeLimit, pkgs...)
}

func (t *Trace) recordWithin(ctx context.Context, tools *build.Toolchain, limit time.Duration, pkgs ...build.Package) error {
	binary, err := tools.Worker(ctx, append([]build.Package{control}, pkgs...)...)
	if err != nil {
		return err
	}
	defer binary.Remove()
	worker := judge.NewProcess(ctx, binary.Path, limit)
	defer worker.Close()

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
	reply, err = worker.Call("calls")
	t.Calls = reply.Value.Int()
	return err
}

func (t *Trace) read(notes []string) error {
	recorded := 0
	for _, note := range notes {
		var e Event
		if err := json.Unmarshal([]byte(note), &e); err != nil {
			return fmt.Errorf("reading the trace: %w", err)
		}
		switch e.Kind {
		case probe.KindCount:
			t.Calls = e.Value.Int()
			continue
		case probe.KindTurns:
			var lap Lap
			if err := json.Unmarshal([]byte(note), &lap); err != nil {
				return fmt.Errorf("reading the trace: %w", err)
			}
			t.Laps = append(t.Laps, lap)
			continue
		case Call:
			recorded++
		case Cut:
			t.Truncated = true
		}
		t.Events = append(t.Events, e)
	}
	t.Calls = max(t.Calls, recorded)
	return nil
}
