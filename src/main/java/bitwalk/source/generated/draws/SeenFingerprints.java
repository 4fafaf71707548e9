package bitwalk.source.generated.draws;

import bitwalk.problem.Dice;

/** A set of fingerprints, in 12 bytes for each that it has room for. */
public final class SeenFingerprints {
    /** 0 marks an empty slot. */
    private final long[] slots;

    private boolean hasZero;

    public SeenFingerprints(long room) {
        this.slots = new long[Math.toIntExact(room + room / 2 + 1)];
    }

    /** Returns whether it is new. */
    public boolean add(long fingerprint) {
        boolean isNew = !has(fingerprint);
        hasZero |= fingerprint == 0;
        slots[slotOf(fingerprint)] |= fingerprint;
        return isNew;
    }

    public boolean has(long fingerprint) {
        return fingerprint == 0 ? hasZero : slots[slotOf(fingerprint)] != 0;
    }

    private int slotOf(long fingerprint) {
        int slot = Math.floorMod(Dice.mix(fingerprint), slots.length);
        while (slots[slot] != 0 && slots[slot] != fingerprint) {
            slot = slot + 1 == slots.length ? 0 : slot + 1;
        }
        return slot;
    }
}
