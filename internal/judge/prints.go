package judge

import (
	"bytes"
	"io"

	"github.com/kata/kata/internal/worker"
)

const (
	keptHead  = 2 << 10
	keptTail  = 512 << 10 // room for the runtime's report of a crash
	muteAfter = 8 << 10
)

// An output is what a worker wrote to standard error during one call.
type output struct {
	head, tail string
	flooded    bool // it was more than anyone will read
	last       bool // the worker has ended
}

// A printReader splits a worker's standard error by call, in bounded memory.
type printReader struct{ outputs chan output }

// readPrints calls mute once for each call that prints more than anyone will read.
func readPrints(r io.Reader, mute func()) *printReader {
	p := &printReader{outputs: make(chan output, 1)}
	go func() {
		defer close(p.outputs)
		var kept []byte
		chunk, muted := make([]byte, 32<<10), false
		head := func(b []byte) string { return string(b[:min(len(b), keptHead)]) }
		for {
			n, err := r.Read(chunk)
			from := max(0, len(kept)-len(worker.Mark))
			kept = append(kept, chunk[:n]...)
			if i := bytes.Index(kept[from:], []byte(worker.Mark)); i >= 0 {
				p.outputs <- output{head: head(kept[:from+i]), flooded: from+i > muteAfter}
				kept, muted = kept[from+i+len(worker.Mark):], false
			}
			if len(kept) > muteAfter && !muted {
				muted = true
				mute()
			}
			if len(kept) > 2*keptTail {
				kept = append(kept[:keptHead], kept[len(kept)-keptTail:]...)
			}
			if err != nil {
				p.outputs <- output{head: head(kept), tail: string(kept), flooded: muted, last: true}
				return
			}
		}
	}()
	return p
}

func (p *printReader) next() output { return <-p.outputs }

func (p *printReader) drain() {
	for range p.outputs {
	}
}
