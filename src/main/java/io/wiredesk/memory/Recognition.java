package io.wiredesk.memory;

import io.wiredesk.item.Identity;
import io.wiredesk.item.Item;
import io.wiredesk.item.Marks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The identity rule, applied to one body. An item is old if its key or its fingerprint was seen.
 * Its key is its guid, else its link, else its fingerprint; a guid or link that differing items
 * ever shared in one body is passed over.
 *
 * <p>Every hash of an item is remembered whatever the {@code key} option, so that changing the
 * option finds them all.
 */
public final class Recognition {
  private final Identity.Key mode;
  private final Map<Long, Known> stored;
  private final Map<Long, Integer> inThisBody = new HashMap<>();
  private final Map<Long, Integer> newlyShared = new HashMap<>();
  private final List<Sighting> sightings = new ArrayList<>();

  /** {@code memory} gives what is remembered of some hashes. */
  public Recognition(
      Identity identity, List<Item> items, Function<Collection<Long>, Map<Long, Known>> memory) {
    List<Marks> marks = new ArrayList<>(items.size());
    Set<Long> hashes = new HashSet<>();
    for (Item item : items) {
      Marks each = identity.marks(item);
      marks.add(each);
      hashes.addAll(each.guids());
      hashes.addAll(each.links());
      hashes.addAll(each.fingerprints());
    }
    mode = identity.key();
    stored = memory.apply(hashes);
    findShared(marks, Marks::guids, Role.SHARED_GUID);
    findShared(marks, Marks::links, Role.SHARED_LINK);
    for (int i = 0; i < items.size(); i++) {
      sightings.add(sight(items.get(i), marks.get(i)));
    }
  }

  /** In document order. */
  public List<Sighting> sightings() {
    return sightings;
  }

  /** Whether this body shows a guid or link to be shared that was not known to be. */
  public boolean foundShared() {
    return !newlyShared.isEmpty();
  }

  Map<Long, Integer> newlyShared() {
    return newlyShared;
  }

  private void findShared(List<Marks> all, Function<Marks, List<Long>> forms, int role) {
    Map<Long, Long> fingerprintOf = new HashMap<>();
    for (Marks marks : all) {
      if (!forms.apply(marks).isEmpty()) {
        Long hash = forms.apply(marks).get(0);
        Long other = fingerprintOf.putIfAbsent(hash, marks.fingerprint());
        if (other != null && other != marks.fingerprint() && (storedRoles(hash) & role) == 0) {
          newlyShared.merge(hash, role, Recognition::union);
        }
      }
    }
  }

  private Sighting sight(Item item, Marks marks) {
    List<Long> automatic =
        identifies(marks.guids(), Role.SHARED_GUID)
            ? marks.guids()
            : identifies(marks.links(), Role.SHARED_LINK) ? marks.links() : marks.fingerprints();
    List<Long> chosen =
        switch (mode) {
          case AUTO -> List.of();
          case GUID -> marks.guids();
          case LINK -> marks.links();
          case CONTENT -> marks.fingerprints();
        };
    Known known;
    if (chosen.isEmpty()) {
      // The fingerprint goes first, since it names the very item where a key may be reused.
      known = find(marks.fingerprints(), Role.FINGERPRINT);
      known = known != null ? known : find(automatic, Role.KEY);
    } else {
      known = find(chosen, mode == Identity.Key.GUID ? Role.GUID : Role.LINK | Role.FINGERPRINT);
    }
    Map<Long, Integer> roles = new HashMap<>(8);
    note(roles, marks.guids(), Role.GUID);
    note(roles, marks.links(), Role.LINK);
    note(roles, marks.fingerprints(), Role.FINGERPRINT);
    note(roles, automatic, Role.KEY);
    boolean unrecorded = false;
    for (Map.Entry<Long, Integer> role : roles.entrySet()) {
      unrecorded |= (role.getValue() & ~storedRoles(role.getKey())) != 0;
      inThisBody.merge(role.getKey(), role.getValue(), Recognition::union);
    }
    long key = (chosen.isEmpty() ? automatic : chosen).get(0);
    return new Sighting(item, marks, key, known, roles, unrecorded);
  }

  private boolean identifies(List<Long> forms, int sharedRole) {
    return !forms.isEmpty()
        && ((storedRoles(forms.get(0)) | newlyShared.getOrDefault(forms.get(0), 0)) & sharedRole)
            == 0;
  }

  private @Nullable Known find(List<Long> forms, int role) {
    for (Long hash : forms) {
      if ((storedRoles(hash) & role) != 0) {
        return stored.get(hash);
      }
      if ((inThisBody.getOrDefault(hash, 0) & role) != 0) {
        return new Known(hash, role, null, null);
      }
    }
    return null;
  }

  private int storedRoles(Long hash) {
    Known known = stored.get(hash);
    return known == null ? 0 : known.roles();
  }

  private static void note(Map<Long, Integer> roles, List<Long> forms, int role) {
    for (Long hash : forms) {
      roles.merge(hash, role, Recognition::union);
    }
  }

  private static Integer union(Integer some, Integer others) {
    return some | others;
  }
}
