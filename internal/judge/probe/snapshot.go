package probe

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"unsafe"
)

// A snapshot is all the memory that a variable reaches, as it once was. It is put
// back in place, so every slice, map and pointer that shares the memory sees it.
type snapshot struct {
	runs     []savedRun
	maps     []savedMap
	followed []reflect.Value // pointers and maps, so that a cycle ends
}

// A savedRun is neighbouring values and a copy of them, both as slices.
type savedRun struct {
	live, saved reflect.Value
	now, then   []byte // their memory, which is compared on every turn of a loop
}

type savedMap struct {
	live         reflect.Value
	keys, values []reflect.Value
}

// takeSnapshot saves the variable that pointer points to.
func takeSnapshot(pointer any) *snapshot {
	s := new(snapshot)
	s.follow(reflect.ValueOf(pointer))
	return s
}

// follow saves what x refers to. x itself is saved already.
func (s *snapshot) follow(x reflect.Value) {
	switch x.Kind() {
	case reflect.Pointer:
		if s.isNew(x) {
			s.saveRun(reflect.SliceAt(x.Type().Elem(), x.UnsafePointer(), 1))
		}
	case reflect.Slice:
		if x.Len() > 0 {
			s.saveRun(reflect.SliceAt(x.Type().Elem(), x.UnsafePointer(), x.Len()))
		}
	case reflect.Map:
		if s.isNew(x) {
			s.saveMap(x)
		}
	case reflect.Interface:
		s.follow(x.Elem())
	case reflect.Array:
		s.followItems(x)
	case reflect.Struct:
		if x.Type() == reflect.TypeFor[strings.Builder]() && x.CanAddr() {
			// Strings that it has built share its array, so once it is put back it must not write there.
			buf := (*[]byte)(x.FieldByName("buf").Addr().UnsafePointer())
			*buf = slices.Clip(*buf)
		}
		for i := range x.NumField() {
			s.follow(x.Field(i))
		}
	}
}

func (s *snapshot) followItems(list reflect.Value) {
	if kind := list.Type().Elem().Kind(); kind <= reflect.Complex128 || kind == reflect.String {
		return
	}
	for i := range list.Len() {
		s.follow(list.Index(i))
	}
}

func (s *snapshot) isNew(x reflect.Value) bool {
	same := func(y reflect.Value) bool { return x.UnsafePointer() == y.UnsafePointer() && x.Type() == y.Type() }
	if x.IsNil() || slices.ContainsFunc(s.followed, same) {
		return false
	}
	s.followed = append(s.followed, x)
	return true
}

func (s *snapshot) saveRun(live reflect.Value) {
	saved := reflect.MakeSlice(live.Type(), live.Len(), live.Len())
	reflect.Copy(saved, live)
	s.runs = append(s.runs, savedRun{live, saved, memoryOf(live), memoryOf(saved)})
	s.followItems(saved)
}

func (s *snapshot) saveMap(x reflect.Value) {
	// A map is a pointer, and one that is made anew from it is writable even if x is an unexported field.
	m := savedMap{live: reflect.NewAt(x.Type(), unsafe.Pointer(new(x.UnsafePointer()))).Elem()}
	for key, item := range m.live.Seq2() {
		m.keys, m.values = append(m.keys, key), append(m.values, item)
		s.follow(item)
	}
	s.maps = append(s.maps, m)
}

// changed reports whether any of the memory differs, though it may still mean the same, as a slice does that has moved.
func (s *snapshot) changed() bool {
	for i := range s.runs {
		if r := &s.runs[i]; !bytes.Equal(r.now, r.then) {
			return true
		}
	}
	return slices.ContainsFunc(s.maps, savedMap.changed)
}

func (s *snapshot) restore() {
	for _, r := range s.runs {
		if !bytes.Equal(r.now, r.then) {
			reflect.Copy(r.live, r.saved)
		}
	}
	for _, m := range s.maps {
		if m.changed() { // a loop may be ranging over it
			m.restore()
		}
	}
}

func memoryOf(list reflect.Value) []byte {
	return unsafe.Slice((*byte)(list.UnsafePointer()), list.Len()*int(list.Type().Elem().Size()))
}

func (m savedMap) changed() bool {
	for i, key := range m.keys {
		now := m.live.MapIndex(key)
		if !now.IsValid() || !reflect.DeepEqual(now.Interface(), m.values[i].Interface()) {
			return true
		}
	}
	return m.live.Len() != len(m.keys)
}

func (m savedMap) restore() {
	if m.live.Len() != len(m.keys) || slices.ContainsFunc(m.keys, func(key reflect.Value) bool { return !m.live.MapIndex(key).IsValid() }) {
		for _, key := range m.live.MapKeys() {
			if !slices.ContainsFunc(m.keys, key.Equal) {
				m.live.SetMapIndex(key, reflect.Value{})
			}
		}
	}
	for i, key := range m.keys {
		m.live.SetMapIndex(key, m.values[i])
	}
}

// A Mark is the state of some variables at one moment.
type Mark struct {
	vars  Vars // names and pointers
	shots []shot
}

// A shot hides a snapshot's use of reflect, which would slow each build that names a Mark.
type shot interface {
	changed() bool
	restore()
}

// NewMark saves vars, whose values are pointers to the variables.
func NewMark(vars Vars) *Mark {
	m := &Mark{vars: vars}
	for i := 1; i < len(vars); i += 2 {
		m.shots = append(m.shots, takeSnapshot(vars[i]))
	}
	return m
}

func (m *Mark) restore() {
	for _, shot := range m.shots {
		shot.restore()
	}
}
