package judge

import "embed"

// WorkerSources holds the packages that are compiled into a worker beside a solution.
//
//go:embed value/*.go worker/*.go probe/*.go trial/*.go
var WorkerSources embed.FS
