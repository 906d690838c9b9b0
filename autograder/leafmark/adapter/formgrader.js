// Added to each of formgrader's pages, after `leafmark` is set. Whatever a user wrote goes in as text.
(function () {
    function remarks(lines) {
        return (lines || []).map((line) => $("<div class='leafmark-remark'>").text(line));
    }

    // The dialog for a deadline ignores a refusal, and would say "Saving..." for ever.
    function showRefusal(event, request) {
        if (request.responseJSON && request.responseJSON.refused) {
            alert(request.responseJSON.refused);
            location.reload();
        }
    }

    // Formgrader keeps the rows of each list in `views`, and draws a row afresh after each request for it.
    function explainScores() {
        for (const view of window.views || []) {
            const row = view.model.attributes, cell = view.$el.find("td.score"), label = view.$el.find("td.status .label");
            cell.find(".leafmark-remark").remove();
            if (row.no_score) cell.text(label.length ? "" : row.no_score);
            if (row.no_score && row.status !== "not_graded") label.attr("class", "label label-default").text(row.no_score);
            cell.append(remarks(row.remarks));
        }
    }

    function showTotal() {
        $.getJSON(leafmark.total_url, function (rows) {
            const row = rows.find((each) => each.id === leafmark.submission);
            const score = `${+row.score.toFixed(2)} / ${+row.max_score.toFixed(2)}`;
            const soFar = row.needs_manual_grade ? " so far" : "";
            const title = row.no_score ? `No total: ${row.no_score}` : `${row.is_part ? "This notebook" : "Total"}${soFar}: ${score}`;
            const isPlain = !row.no_score && !(row.remarks || []).length;
            $("#leafmark-total")
                .attr("class", isPlain ? "alert alert-info" : "alert alert-warning")
                .empty()
                .append($("<b>").text(title), remarks(row.remarks));
        });
    }

    function showGuides() {
        for (const [name, html] of Object.entries(leafmark.guides)) {
            const answer = $(document.getElementById(name + "-comment")).closest(".panel").children(".panel-body");
            const guide = $("<div class='leafmark-guide rendered_html'><h5>Marking guide</h5></div>").append(html);
            answer.addClass("leafmark-beside").append(guide);
        }
    }

    $(document).ajaxError(showRefusal);
    if (leafmark.submission) {
        $("body > .container").prepend("<div id='leafmark-total'>");
        $(document).ajaxSuccess((event, request, sent) => sent.type === "PUT" && showTotal());
        showTotal();
        showGuides();
    } else {
        $(document).ajaxStop(explainScores);
        if (leafmark.note) $("table").first().before($("<p class='text-muted'>").text(leafmark.note));
    }
})();
