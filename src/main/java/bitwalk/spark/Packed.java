package bitwalk.spark;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.CollectionSerializer;
import com.esotericsoftware.kryo.serializers.MapSerializer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.lang.ref.SoftReference;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jpountz.lz4.LZ4BlockInputStream;
import net.jpountz.lz4.LZ4BlockOutputStream;
import org.HdrHistogram.Histogram;
import org.objenesis.strategy.StdInstantiatorStrategy;

/**
 * A value on its way between JVMs, packed by a Kryo of our own. Spark sees only bytes, so it doesn't matter which
 * serializer a context has, or what that has registered. Every JVM of a run has the same jar.
 */
@SuppressWarnings("ArrayRecordComponent") // It is unpacked, and never compared.
public record Packed<T>(byte[] bytes) implements Serializable {
    /** Setting one up takes longer than packing a task's result. */
    private static final ThreadLocal<SoftReference<Kryo>> KRYOS =
            ThreadLocal.withInitial(() -> new SoftReference<>(null));

    public static <T> Packed<T> of(T value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // Lists of files are mostly the same folders again and again, and shrink to a fraction.
        try (Output output = new Output(new LZ4BlockOutputStream(bytes, 1 << 15))) {
            kryo().writeClassAndObject(output, value);
        }
        return new Packed<>(bytes.toByteArray());
    }

    // The bytes came from a T. The builder that replaces this constructor is missing from Spark 3.5's LZ4.
    @SuppressWarnings({"unchecked", "deprecation"})
    public T get() {
        return (T) kryo().readClassAndObject(new Input(new LZ4BlockInputStream(new ByteArrayInputStream(bytes))));
    }

    private static Kryo kryo() {
        Kryo kryo = KRYOS.get().get();
        if (kryo != null) {
            return kryo;
        }
        kryo = new Kryo();
        KRYOS.set(new SoftReference<>(kryo));
        kryo.setClassLoader(Packed.class.getClassLoader());
        kryo.setReferences(false);
        kryo.setInstantiatorStrategy(new StdInstantiatorStrategy());
        kryo.addDefaultSerializer(Record.class, (unused, type) -> new RecordSerializer<>(type));
        kryo.addDefaultSerializer(List.class, new Lists());
        kryo.addDefaultSerializer(Set.class, new Sets());
        kryo.addDefaultSerializer(Map.class, new Maps());
        kryo.addDefaultSerializer(Histogram.class, new Histograms());
        return kryo;
    }

    /** Any list arrives as an ArrayList, since Kryo can't fill an immutable one. */
    private static final class Lists extends CollectionSerializer {
        @Override
        @SuppressWarnings("rawtypes") // Kryo 4 declares it so.
        protected Collection<Object> create(Kryo kryo, Input input, Class<Collection> type) {
            return new ArrayList<>();
        }
    }

    private static final class Sets extends CollectionSerializer {
        @Override
        @SuppressWarnings("rawtypes") // Kryo 4 declares it so.
        protected Collection<Object> create(Kryo kryo, Input input, Class<Collection> type) {
            return new LinkedHashSet<>();
        }
    }

    private static final class Maps extends MapSerializer {
        @Override
        @SuppressWarnings("rawtypes") // Kryo 4 declares it so.
        protected Map<Object, Object> create(Kryo kryo, Input input, Class<Map> type) {
            return new LinkedHashMap<>();
        }
    }

    private static final class Histograms extends Serializer<Histogram> {
        @Override
        public void write(Kryo kryo, Output output, Histogram histogram) {
            ByteBuffer encoded = ByteBuffer.allocate(histogram.getNeededByteBufferCapacity());
            int length = histogram.encodeIntoByteBuffer(encoded);
            output.writeVarInt(length, true);
            output.writeBytes(encoded.array(), 0, length);
        }

        @Override
        public Histogram read(Kryo kryo, Input input, Class<Histogram> type) {
            return Histogram.decodeFromByteBuffer(ByteBuffer.wrap(input.readBytes(input.readVarInt(true))), 0);
        }
    }

    /** Writes a record as its components, since Kryo 4 can't set a record's fields. */
    private static final class RecordSerializer<T> extends Serializer<T> {
        private final RecordComponent[] components;
        private final Method[] accessors;
        private final Constructor<T> constructor;

        RecordSerializer(Class<T> type) {
            components = type.getRecordComponents();
            accessors = Stream.of(components).map(RecordComponent::getAccessor).toArray(Method[]::new);
            try {
                constructor = type.getDeclaredConstructor(
                        Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            } catch (NoSuchMethodException e) {
                throw new KryoException(e);
            }
            constructor.setAccessible(true);
            Method.setAccessible(accessors, true);
        }

        @Override
        public void write(Kryo kryo, Output output, T record) {
            for (Method accessor : accessors) {
                Object value;
                try {
                    value = accessor.invoke(record);
                } catch (ReflectiveOperationException e) {
                    throw new KryoException(e);
                }
                if (value instanceof Long number && accessor.getReturnType() == long.class) {
                    output.writeVarLong(number, false);
                } else {
                    kryo.writeClassAndObject(output, value);
                }
            }
        }

        @Override
        public T read(Kryo kryo, Input input, Class<T> type) {
            Object[] values = new Object[components.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = components[i].getType() == long.class
                        ? (Object) input.readVarLong(false)
                        : kryo.readClassAndObject(input);
            }
            try {
                return constructor.newInstance(values);
            } catch (ReflectiveOperationException e) {
                throw new KryoException(e);
            }
        }
    }
}
