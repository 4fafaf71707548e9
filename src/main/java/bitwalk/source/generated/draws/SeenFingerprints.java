package bitwalk.source.generated.draws;

import bitwalk.problem.Dice;

/** A set of fingerprints, in 12 bytes for each that it has room for. */
final class SeenFingerprints {
    /** 0 marks an empty slot. */
    private final long[] slots;

    private boolean hasZero;

    SeenFingerprints(long room) {
        this.slots = new long[Math.toIntExact(room + room / 2 + 1)];
    }

    /** Returns whether it is new. */
    boolean add(long fingerprint) {
        if (fingerprint == 0) {
            boolean isNew = !hasZero;
            hasZero = true;
            return isNew;
        }
        int slot = Math.floorMod(Dice.mix(fingerprint), slots.length);
        while (slots[slot] != 0) {
            if (slots[slot] == fingerprint) {
                return false;
            }
            slot = slot + 1 == slots.length ? 0 : slot + 1;
        }
        slots[slot] = fingerprint;
        return true;
    }
}
