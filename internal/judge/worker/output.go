package worker

import (
	"os"
	"sync"
)

// An outlet is the solution's own handle for printing, which Mute can close.
type outlet struct {
	mu   sync.Mutex
	call int      // the number of the latest call; initialisation is 0
	file *os.File // nil while muted
}

// open makes sure that a call is heard.
func (o *outlet) open(call int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.call = call; o.file == nil {
		o.file = duplicate(prints)
		os.Stdout, os.Stderr = o.file, o.file
	}
}

// mute silences a call, unless a later one has begun.
func (o *outlet) mute(call int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.call == call {
		o.file.Close()
		o.file = nil
	}
}
