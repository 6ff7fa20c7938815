package judge

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kata/kata/internal/worker"
)

// HolePrefix opens the message with which an unfilled hole in a skeleton panics.
const HolePrefix = "TODO: "

const (
	stackOverflow = "stack overflow"
	// deepStack is more frames than a search that is merely slow has.
	deepStack = 1000
	// heavyStack is deepStack for calls that hold so much that memory runs out first.
	heavyStack = 150
)

var (
	crashReport   = regexp.MustCompile(`^(panic|fatal error): (.*)\n(?s:.*?)goroutine \d+ `)
	crashPreamble = regexp.MustCompile(`runtime: (goroutine stack exceeds|out of memory)`)
	outOfMemory   = regexp.MustCompile(`out of memory|cannot allocate memory`)
	frameLines    = regexp.MustCompile(`(?m)^(\S+)\(.*\)\n\t(.+):(\d+)(?: .*)?$`)
	elidedFrames  = regexp.MustCompile(`\.\.\.(\d+) frames elided`)
)

// explainDeath reads the runtime's last words, if there are any.
func explainDeath(reply *Reply, out output, state *os.ProcessState) {
	// The last, because the solution's own prints come before the runtime's.
	start := max(0, strings.LastIndex(out.tail, "panic: "), strings.LastIndex(out.tail, "fatal error: "))
	match := crashReport.FindStringSubmatch(out.tail[start:])
	if match == nil {
		reply.Message = fmt.Sprintf("the solution ended the whole program (%v) instead of returning", state)
		return
	}
	reply.Kind, reply.Message, reply.Stacks = worker.Panicked, match[2], []string{out.tail[start:]}
	if match[1] != "panic" && outOfMemory.MatchString(reply.Message) {
		reply.Kind = worker.Overfull
	}
	reply.Printed = out.head[:min(start, len(out.head))]
	if at := crashPreamble.FindStringIndex(reply.Printed); at != nil {
		reply.Printed = reply.Printed[:at[0]]
	}
}

type frame struct {
	function string
	at       Place
}

// ownFrames returns the solution's frames, innermost first, in the first goroutine that has some.
func ownFrames(traceback string) (frames []frame, depth int) {
	for goroutine := range strings.SplitSeq(traceback, "\n\n") {
		for _, m := range frameLines.FindAllStringSubmatch(goroutine, -1) {
			// Line 1 is what the compiler gives to an instruction that has none.
			if line, _ := strconv.Atoi(m[3]); line > 1 && isOwn(m[1], m[2]) {
				frames = append(frames, frame{m[1], Place{m[2], line}})
			}
		}
		if len(frames) > 0 {
			if m := elidedFrames.FindStringSubmatch(goroutine); m != nil {
				depth, _ = strconv.Atoi(m[1])
			}
			return frames, depth + len(frames)
		}
	}
	return nil, 0
}

func isOwn(function, file string) bool {
	const kata = "github.com/kata/kata/"
	host, _, hasPath := strings.Cut(function, "/")
	standard := !hasPath || !strings.Contains(host, ".")
	return !standard && !strings.HasSuffix(file, "_test.go") &&
		!strings.HasPrefix(function, kata+"internal/") && !strings.HasPrefix(function, kata+"katatest")
}

// A pace is what the cases before a stalled one say about the solution's speed.
type pace struct {
	limit   time.Duration
	tiny    bool // no search could be slow on this case
	slowing bool // smaller cases already took long
}

// crash describes a call that did not return.
func crash(reply Reply, p pace) *Failure {
	f := &Failure{Printed: reply.Printed, Reply: reply}
	var samples [][]frame
	depth := 0
	for _, traceback := range reply.Stacks {
		if frames, d := ownFrames(traceback); frames != nil {
			samples, depth = append(samples, frames), max(depth, d)
		}
	}
	var frames []frame
	if samples != nil {
		frames = samples[0]
		f.At = frames[0].at
	}

	if reply.Kind == worker.Panicked || reply.Kind == died {
		f.describePanic(frames)
	} else {
		f.describeRunaway(samples, depth, p)
	}
	return f
}

func (f *Failure) describePanic(frames []frame) {
	message := f.Reply.Message
	switch hole, isHole := strings.CutPrefix(message, HolePrefix); {
	case isHole:
		f.Cause, f.Summary = NotStarted, oneLine(hole)
		if len(frames) > 1 && strings.HasSuffix(strings.TrimRight(frames[0].function, "0123456789"), ".todo") {
			f.At = frames[1].at
		}
	case message == stackOverflow:
		f.Cause, f.Summary, f.At = EndlessRecursion, "overflowed the stack", commonest(frames)
	case f.Reply.Kind == died:
		f.Cause, f.Summary = Panic, message
	default:
		f.Cause, f.Summary = Panic, "panic: "+oneLine(strings.TrimPrefix(message, "runtime error: "))
	}
}

func (f *Failure) describeRunaway(samples [][]frame, depth int, p pace) {
	deep := deepStack
	f.Summary = fmt.Sprintf("no answer within %v", p.limit)
	if f.Reply.Kind == worker.Overfull {
		deep, f.Summary = heavyStack, fmt.Sprintf("no answer, and over %d MB of memory", worker.MaxMemory>>20)
	}
	switch {
	case f.Reply.Kind == worker.Blocked:
		f.Cause, f.Summary = EndlessLoop, f.Summary+": it is waiting, not computing (a deadlock?)"
	case depth > deep && !p.slowing:
		f.Cause, f.At = EndlessRecursion, commonest(samples[0])
	case !p.tiny && (p.slowing || moving(samples)):
		f.Cause, f.At = TooSlow, commonest(slices.Concat(samples...))
	default:
		f.Cause, f.At = EndlessLoop, steady(samples)
	}
}

// commonest returns the line that is most often on the stack: the recursive call.
func commonest(frames []frame) (at Place) {
	count := map[Place]int{}
	for _, f := range frames {
		if count[f.at]++; count[f.at] > count[at] {
			at = f.at
		}
	}
	return at
}

// moving reports whether the depth of a recursion changed between samples.
func moving(samples [][]frame) bool {
	depths := map[int]bool{}
	for _, frames := range samples {
		calls, most := map[string]int{}, 0
		for _, f := range frames {
			calls[f.function]++
			most = max(most, calls[f.function])
		}
		depths[most] = true
	}
	return len(depths) > 1
}

// steady returns a line in the innermost call that lasted through all samples.
func steady(samples [][]frame) Place {
	if samples == nil {
		return Place{}
	}
	return slices.MinFunc(samples, func(a, b []frame) int { return len(a) - len(b) })[0].at
}
