//go:build !race

package worker

// Race reports whether the race detector is built in, which multiplies a process's memory.
const Race = false
