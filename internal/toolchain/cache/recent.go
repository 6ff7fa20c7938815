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

// Make has create write file, unless it can copy what an earlier one wrote for key, which must be fit for a file's name.
// It reports no error of its own, as those cost nothing but time.
func (r Recent) Make(key, file string, create func() error) error {
	entry := filepath.Join(r.Dir, key)
	if restore(file, entry) {
		return nil
	}
	if err := create(); err != nil {
		return err
	}
	if data, err := os.ReadFile(file); err == nil && Store(entry, append(data, checksum(data)...)) == nil {
		r.trim()
	}
	return nil
}

// checksum ends each entry, since a damaged program would look like a solution that crashes.
func checksum(data []byte) []byte {
	return binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(data))
}

func restore(file, entry string) bool {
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
