package judge

import (
	"bytes"
	"io"

	"github.com/kata/kata/internal/judge/worker"
)

const keptTail = 512 << 10 // room for the runtime's report of a crash

// A printQuota says how many bytes of one call's prints are kept, and after how many the call is muted.
type printQuota struct{ kept, muteAfter int }

// briefPrints is enough for a report, which shows a few lines.
var briefPrints = printQuota{kept: 2 << 10, muteAfter: 8 << 10}

// An output is what a worker wrote to standard error during one call.
type output struct {
	head    string
	tail    string // only if the worker ended in the call
	flooded bool   // it was more than anyone will read
}

// A printReader splits a worker's standard error by call, in bounded memory.
type printReader struct{ outputs chan output }

// readPrints calls mute with the number of each call that prints more than anyone will read.
func readPrints(r io.Reader, quota printQuota, mute func(call int)) *printReader {
	p := &printReader{outputs: make(chan output, worker.Window)}
	go func() {
		defer close(p.outputs)
		var kept []byte
		chunk, call, muted := make([]byte, 32<<10), 0, false
		head := func(b []byte) string { return string(b[:min(len(b), quota.kept)]) }
		for {
			n, err := r.Read(chunk)
			from := max(0, len(kept)-len(worker.Mark))
			kept = append(kept, chunk[:n]...)
			for {
				i := bytes.Index(kept[from:], []byte(worker.Mark))
				if i < 0 {
					break
				}
				p.outputs <- output{head: head(kept[:from+i]), flooded: from+i > quota.muteAfter}
				kept, from, call, muted = kept[from+i+len(worker.Mark):], 0, call+1, false
			}
			if len(kept) > quota.muteAfter+len(worker.Mark) && !muted {
				muted = true
				go mute(call) // reading must go on, even if the worker does not listen
			}
			if len(kept) > quota.kept+2*keptTail {
				kept = append(kept[:quota.kept], kept[len(kept)-keptTail:]...)
			}
			if err != nil {
				p.outputs <- output{head: head(kept), tail: string(kept), flooded: len(kept) > quota.muteAfter}
				return
			}
		}
	}()
	return p
}

func (p *printReader) next() output { return <-p.outputs }

// rest waits for the worker's end. It returns the next output, with the worker's last words as its tail.
func (p *printReader) rest() output {
	first := p.next()
	for later := range p.outputs {
		first.tail = later.tail
	}
	return first
}
