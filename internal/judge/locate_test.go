package judge

import (
	"fmt"
	"testing"

	"github.com/kata/kata/internal/judge/worker"
)

func TestLocateExit(t *testing.T) {
	for src, line := range map[string]int{
		"// os.Exit\nvar s = `os.Exit`\nfunc f() { os.Exit(0) }": 3,
		"\nfunc f() { log.Fatalf(`x`) }":                         2,
		"func f() { os.Exit(0) }\nfunc g() { sys.Exit(0) }":      0, // either could be the one
	} {
		f := &Failure{Cause: Panic, Reply: Reply{Kind: died}}
		if f.Locate(map[string][]byte{"a.go": []byte(src)}); f.At.Line != line {
			t.Errorf("%q: line %d, want %d", src, f.At.Line, line)
		}
	}
}

// How often a sample falls on a loop's bare jump depends on the processor.
func TestLocateLoopThatDoesNothing(t *testing.T) {
	const one, two = "package a\n\nfunc spin() {\n\tfor {\n\t}\n}\n", "func other() { for true {} }\n"
	for _, tt := range []struct {
		name, src string
		sampled   []int
		want      int
	}{
		{"one sample has the line", one + two, []int{1, 4, 1}, 4},
		{"the only such loop", one, []int{1, 1}, 4},
		{"either of two", one + two, []int{1, 1}, 0},
	} {
		reply := Reply{Kind: worker.Overtime}
		for _, line := range tt.sampled {
			reply.Stacks = append(reply.Stacks, fmt.Sprintf(
				"goroutine 1 [running]:\nkata.local/a.spin(...)\n\ta.go:%d\nkata.local/a.solve()\n\ta.go:9 +0x2\n", line))
		}
		f := crash(reply, pace{tiny: true})
		if f.Locate(map[string][]byte{"a.go": []byte(tt.src)}); f.Cause != EndlessLoop || f.At.Line != tt.want {
			t.Errorf("%s: %s at line %d, want endless-loop at %d", tt.name, f.Cause, f.At.Line, tt.want)
		}
	}
}
