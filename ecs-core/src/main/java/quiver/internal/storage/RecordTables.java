package quiver.internal.storage;

/** Where Quiver's own systems and services add their tables to a world's store. Every world has it as a service. */
public interface RecordTables {
    void add(RecordTable table);
}
