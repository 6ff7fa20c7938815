package judge

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/kata/kata/internal/judge/worker"
)

func TestWarden(t *testing.T) {
	const limit = time.Second
	for _, tt := range []struct {
		why     string
		awaited bool
		step    usage // what the worker uses in each round
		pause   time.Duration
		want    string
	}{
		{"computing", true, usage{cpu: patrol}, 0, worker.Overtime},
		{"growing, even between calls", false, usage{memory: 10 << 20}, 0, worker.Overfull},
		{"running ahead through many calls", false, usage{cpu: patrol}, 0, ""},
		{"waiting for a processor", true, usage{cpu: patrol / 10}, 0, ""},
		{"suspended for an hour", true, usage{cpu: patrol / 10}, time.Hour, ""},
	} {
		synctest.Test(t, func(t *testing.T) {
			w := &warden{stop: make(chan struct{})}
			if tt.awaited {
				w.begin()
			}
			var used usage
			rounds := 0
			got := w.watch(func() usage {
				switch rounds++; rounds {
				case 10:
					time.Sleep(tt.pause)
				case int(3 * limit / patrol):
					close(w.stop)
				}
				used = usage{used.cpu + tt.step.cpu, used.memory + tt.step.memory}
				return used
			}, limit)
			if got != tt.want {
				t.Errorf("%s: %q, want %q", tt.why, got, tt.want)
			}
		})
	}
}
