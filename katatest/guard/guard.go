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

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/worker"
)

func init() {
	self, err := os.Executable()
	if err != nil || worker.Active() || os.Getenv(judge.InProcessEnv) != "" {
		return
	}
	trial := judge.NewProcess(context.Background(), self, judge.DefaultLimit)
	reply, err := trial.Start()
	trial.Close()
	if err != nil {
		return // the suite meets the same error, and reports it
	}
	if failure := judge.StartFailure(reply, judge.DefaultLimit); failure != nil {
		fmt.Println(judge.Rules{}.Plain(failure))
		os.Exit(1)
	}
}
