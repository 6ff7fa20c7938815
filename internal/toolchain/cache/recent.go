package cache

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

// A Recent is a folder of the files that were made or asked for last. Callers get
// copies, so that an entry can go at any moment, whatever other processes are doing.
type Recent struct {
	Dir   string
	Bytes int64 // that it may hold
}

// Keep copies file to the entry for key, which must be fit for a file's name. It reports no errors, as they cost nothing but time.
func (r Recent) Keep(key, file string) {
	if data, err := os.ReadFile(file); err == nil && Store(filepath.Join(r.Dir, key), append(data, checksum(data)...)) == nil {
		r.trim()
	}
}

// checksum ends each entry, since a damaged program would look like a solution that crashes.
func checksum(data []byte) []byte {
	return binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(data))
}

// Restore copies the entry for key to file, and reports whether there was a sound one.
func (r Recent) Restore(key, file string) bool {
	entry := filepath.Join(r.Dir, key)
	kept, _ := os.ReadFile(entry)
	data := kept[:max(0, len(kept)-crc32.Size)]
	if len(data) == 0 || !bytes.HasSuffix(kept, checksum(data)) {
		return false
	}
	os.Chtimes(entry, time.Time{}, time.Now())
	// A child that was forked while the file is open would keep it from being run: go.dev/issue/22315.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return os.WriteFile(file, data, 0o777) == nil
}

// trim removes the entries that the later ones leave no room for.
func (r Recent) trim() {
	entries, _ := os.ReadDir(r.Dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	room := r.Bytes
	for _, f := range files {
		if room -= f.Size(); room < 0 {
			os.Remove(filepath.Join(r.Dir, f.Name()))
		}
	}
}
