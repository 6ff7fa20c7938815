// Package guard protects go test from a solution's package initialisation. A
// generated suite imports it into the solution's package, so that it runs first.
//
// That initialisation runs in the test process too, before any test. A loop
// there would hang beyond every timeout and os.Exit(0) would read as a pass, so
// guard first tries it in a worker.
package guard

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/worker"
)

func init() {
	self, err := os.Executable()
	if err != nil || worker.Active() || judge.InProcess() {
		return
	}
	limit := limitIn(os.Args)
	trial := judge.NewProcess(context.Background(), self, limit)
	reply, err := trial.Start()
	trial.Close()
	if err != nil {
		return // the suite meets the same error, and reports it
	}
	if failure := judge.StartFailure(reply, limit); failure != nil {
		fmt.Println(judge.Rules{}.Plain(failure))
		os.Exit(1)
	}
	if reply.Flooded {
		judge.Hush() // for the real initialisation, which follows
	}
}

// limitIn finds the time limit by itself, as flags are parsed only after initialisation.
func limitIn(args []string) time.Duration {
	limit := judge.DefaultLimit
	for i, arg := range args {
		name, text, joined := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		if !joined && i+1 < len(args) {
			text = args[i+1]
		}
		if d, err := time.ParseDuration(text); name == judge.TimeoutFlag && err == nil && d > 0 {
			limit = d
		}
	}
	return limit
}
