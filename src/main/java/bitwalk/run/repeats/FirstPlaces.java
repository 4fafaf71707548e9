package bitwalk.run.repeats;

import java.util.Arrays;

/** For each fingerprint, the earliest place at which it was met. A hash table of longs, since a run has millions. */
final class FirstPlaces {
    /** Places are positive, so that an empty slot is 0. */
    private long[] places = new long[16];

    private long[] fingerprints = new long[16];
    private int size;

    void clear() {
        Arrays.fill(places, 0);
        size = 0;
    }

    /** Keeps the place if the fingerprint is new, and otherwise counts a repeat. */
    boolean isFirst(long fingerprint, long place, Fingerprints.Count repeats) {
        long earlier = putIfAbsent(fingerprint, place);
        if (earlier != 0) {
            repeats.add(place, earlier);
        }
        return earlier == 0;
    }

    /** Returns 0 if the fingerprint is new, and otherwise the place that it has. */
    private long putIfAbsent(long fingerprint, long place) {
        // A fingerprint is a hash already, so its low bits will do for a slot.
        int slot = (int) fingerprint & (places.length - 1);
        while (places[slot] != 0 && fingerprints[slot] != fingerprint) {
            slot = (slot + 1) & (places.length - 1);
        }
        if (places[slot] != 0) {
            return places[slot];
        }
        places[slot] = place;
        fingerprints[slot] = fingerprint;
        if (++size > places.length / 2) {
            grow();
        }
        return 0;
    }

    private void grow() {
        long[] oldPlaces = places;
        long[] oldFingerprints = fingerprints;
        places = new long[2 * oldPlaces.length];
        fingerprints = new long[2 * oldPlaces.length];
        size = 0;
        for (int slot = 0; slot < oldPlaces.length; slot++) {
            if (oldPlaces[slot] != 0) {
                putIfAbsent(oldFingerprints[slot], oldPlaces[slot]);
            }
        }
    }
}
