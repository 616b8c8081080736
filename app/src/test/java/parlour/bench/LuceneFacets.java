package parlour.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.document.Document;
import org.apache.lucene.facet.DrillDownQuery;
import org.apache.lucene.facet.FacetResult;
import org.apache.lucene.facet.FacetsCollectorManager;
import org.apache.lucene.facet.FacetsConfig;
import org.apache.lucene.facet.sortedset.DefaultSortedSetDocValuesReaderState;
import org.apache.lucene.facet.sortedset.SortedSetDocValuesFacetCounts;
import org.apache.lucene.facet.sortedset.SortedSetDocValuesFacetField;
import org.apache.lucene.facet.sortedset.SortedSetDocValuesReaderState;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.MMapDirectory;
import parlour.games.TagCount;

/** Lucene set up to be quick at the finder's work: one mapped segment, no scoring, and the names in a plain list. */
final class LuceneFacets {
    private static final String TAG = "tag";

    private final List<String> names = new ArrayList<>();
    private final IndexSearcher searcher;
    private final SortedSetDocValuesReaderState state;

    /** Indexes a plain catalogue into a folder beside it. */
    LuceneFacets(Path file) throws IOException {
        FacetsConfig config = new FacetsConfig();
        config.setMultiValued(TAG, true);
        Directory directory = new MMapDirectory(file.resolveSibling("lucene"));
        IndexWriterConfig inOrder =
                new IndexWriterConfig().setMergePolicy(new LogDocMergePolicy()).setRAMBufferSizeMB(256);
        try (IndexWriter writer = new IndexWriter(directory, inOrder)) {
            for (String line : Files.readAllLines(file)) {
                String[] words = line.split(" ", -1);
                names.add(words[0]);
                Document document = new Document();
                Arrays.stream(words).skip(1).forEach(tag -> document.add(new SortedSetDocValuesFacetField(TAG, tag)));
                writer.addDocument(config.build(document));
            }
            writer.forceMerge(1);
        }
        searcher = new IndexSearcher(DirectoryReader.open(directory));
        state = new DefaultSortedSetDocValuesReaderState(searcher.getIndexReader(), config);
    }

    WarmSearch.Found search(List<String> tags) {
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        for (String tag : tags) {
            Term term = DrillDownQuery.term(FacetsConfig.DEFAULT_INDEX_FIELD_NAME, TAG, tag);
            query.add(new TermQuery(term), BooleanClause.Occur.FILTER);
        }
        try {
            var found = FacetsCollectorManager.search(
                    searcher, query.build(), WarmSearch.PAGE, new FacetsCollectorManager());
            FacetResult counts = new SortedSetDocValuesFacetCounts(state, found.facetsCollector()).getAllChildren(TAG);
            return new WarmSearch.Found(
                    found.facetsCollector().getMatchingDocs().stream()
                            .mapToInt(docs -> docs.totalHits)
                            .sum(),
                    Arrays.stream(found.topDocs().scoreDocs)
                            .map(hit -> names.get(hit.doc))
                            .toList(),
                    Arrays.stream(counts.labelValues)
                            .map(tag -> new TagCount(tag.label, tag.value.intValue()))
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
