package trial

import "sync"

// A switched package imports this one in place of sync. It has one goroutine, so nothing needs to wait.
type (
	Mutex     = idle
	RWMutex   = idle
	WaitGroup = idle

	Once = sync.Once
	Pool = sync.Pool
	Map  = sync.Map
)

type idle struct{}

func (*idle) Lock()       {}
func (*idle) Unlock()     {}
func (*idle) RLock()      {}
func (*idle) RUnlock()    {}
func (*idle) Add(int)     {}
func (*idle) Done()       {}
func (*idle) Wait()       {}
func (*idle) Go(f func()) { f() }

// OnceValue is sync.OnceValue.
func OnceValue[T any](f func() T) func() T { return sync.OnceValue(f) }
