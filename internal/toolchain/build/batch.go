package build

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

// Batched returns a Toolchain like t on which builds that run side by side share a link, which is most of a build.
// Each worker then initialises the others' packages too, so it is not for code whose initialisation may fail or print.
func (t *Toolchain) Batched() *Toolchain {
	return &Toolchain{Language: t.Language, batch: &batch{crowded: make(chan struct{})}, opened: map[string]*compiler{}}
}

// After a link that was shared, the next waits for this many programs, or for this long.
const (
	crowd    = 6
	patience = 400 * time.Millisecond
)

// A batch runs one link at a time, for all the programs that have come to wait since the last began.
type batch struct {
	builds  atomic.Int64
	linking sync.Mutex
	shared  bool // the last link was

	mu      sync.Mutex
	waiting []*program
	crowded chan struct{} // is closed when a crowd is waiting
}

// rename returns paths for units that no other build of the batch has. Without a batch they need none.
func (b *batch) rename(units []unit) map[string]string {
	if b == nil {
		return nil
	}
	paths, build := map[string]string{}, b.builds.Add(1)
	for _, u := range units {
		paths[u.path] = fmt.Sprint(u.path, "-", build)
	}
	return paths
}

func (b *batch) link(ctx context.Context, p *program) error {
	if b == nil {
		return link(ctx, p)
	}
	b.mu.Lock()
	if b.waiting = append(b.waiting, p); len(b.waiting) == crowd {
		close(b.crowded)
	}
	b.mu.Unlock()

	b.linking.Lock()
	defer b.linking.Unlock()
	if !p.linked {
		programs := b.gather()
		err := link(context.WithoutCancel(ctx), programs...) // the others wait for it too
		for _, p := range programs {
			p.linked, p.err = true, err
		}
	}
	return p.err
}

// gather takes the programs of the next link. Its caller holds b.linking.
func (b *batch) gather() []*program {
	if b.shared {
		select {
		case <-b.crowded:
		case <-time.After(patience):
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	programs := b.waiting
	b.waiting, b.crowded, b.shared = nil, make(chan struct{}), len(programs) > 1
	return programs
}
