package dev.opdef.ir.location;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.spi.Nested;
import dev.opdef.ir.text.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Several locations as one: {@code fused<"note">["a.py":1:2, "b.py":3:4]}. */
public final class FusedLocation extends Nested implements Location {
  private final List<Location> locations;
  private final @Nullable Attribute metadata;
  private final int hash;

  private FusedLocation(List<Location> locations, @Nullable Attribute metadata) {
    super(Heights.above(locations, metadata));
    this.locations = locations;
    this.metadata = metadata;
    this.hash = Hashes.ofValues(locations, metadata);
  }

  static Location of(List<? extends Location> locations, @Nullable Attribute metadata) {
    Set<Location> parts = new LinkedHashSet<>();
    for (Location location : locations) {
      if (location instanceof FusedLocation fused && Objects.equals(fused.metadata, metadata)) {
        parts.addAll(fused.locations);
      } else if (!(location instanceof UnknownLocation)) {
        parts.add(location);
      }
    }
    if (parts.isEmpty()) {
      parts.add(UNKNOWN);
    }
    return parts.size() == 1 && metadata == null
        ? parts.iterator().next()
        : new FusedLocation(List.copyOf(parts), metadata);
  }

  /** Returns the locations, of which there is at least one. */
  public List<Location> locations() {
    return locations;
  }

  /** Returns the attribute that says how they came together, if there is one. */
  public Optional<Attribute> metadata() {
    return Optional.ofNullable(metadata);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof FusedLocation that
            && hash == that.hash
            && locations.equals(that.locations)
            && Objects.equals(metadata, that.metadata));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
