"""Collects the facts of invoices and quotes, and binds their checks."""

from collections.abc import Callable, Iterator
from functools import partial

from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.amended import amended_entries, amended_items, amended_sums
from pincite_structurer.forms.arithmetic import line_sums, tax_against_sums, words_against_figures
from pincite_structurer.forms.entries import FormEntry, as_code, as_date, as_period, as_text
from pincite_structurer.forms.form import PrintedForm
from pincite_structurer.forms.invoice_checks import invoice_malformed, vat_rates
from pincite_structurer.forms.invoices import Invoice, read_invoices
from pincite_structurer.forms.items import read_items
from pincite_structurer.forms.parties import read_parties
from pincite_structurer.forms.reading import FormFacts, fields_of, record_of
from pincite_structurer.forms.rows import printed_rows
from pincite_structurer.forms.separation import further_forms, separate_forms
from pincite_structurer.forms.sums import read_sums
from pincite_structurer.forms.vocabulary import vocabulary
from pincite_structurer.rules.results import BoundCheck, Result


def invoice_facts(context: ReviewContext) -> FormFacts:
    """Reads the first invoice as fields and, where there are more, each as a record too."""
    invoices = read_invoices(context)
    is_on_margin = context.packs.pattern("forms.on_margin").search(context.simplified) is not None
    records = [record_of("invoice", each.entries, context) for each in invoices if invoices[1:]]
    records += (record_of("line_item", item.entries(), context) for item in invoices[0].items)
    further = [invoice.form for invoice in invoices[1:]]

    def on_each(check: Callable[[Invoice], Iterator[Result]]) -> BoundCheck:
        return lambda: (result for invoice in invoices for result in check(invoice))

    checks: dict[str, BoundCheck] = {
        "invoice_malformed": on_each(partial(invoice_malformed, context=context)),
        "vat_rate_unusual": on_each(partial(vat_rates, context=context)),
        "amount_words_mismatch": on_each(lambda each: words_against_figures(each.sums)),
        "price_table_sum": on_each(lambda each: line_sums(each.items, each.sums)),
        "tax_arithmetic": on_each(lambda x: tax_against_sums(x.items, x.sums, is_on_margin)),
        "further_documents": partial(further_forms, "invoices", further, context),
    }
    return FormFacts(fields_of(invoices[0].entries, context), records, checks)


def quote_forms(context: ReviewContext) -> list[PrintedForm]:
    rows, _ = printed_rows(context.body, ())
    words = vocabulary(context.packs, "forms.quote", "forms.trade")
    return separate_forms(rows, words, context.packs)


def quote_facts(context: ReviewContext) -> FormFacts:
    form, *further = quote_forms(context)
    buyer, seller = read_parties(form, (), context)
    sums, items = read_sums(form, context), read_items(form, context.packs)
    entries = {
        "quote_number": form.value(as_code, "number", "any_number"),
        "issue_date": form.value(as_date, "date", "any_date"),
        "validity": _validity(form, context),
        "buyer": buyer.name,
        "seller": seller.name,
        "net_amount": sums.net,
        "tax_rate": sums.rate,
        "tax_amount": sums.tax,
        "total_amount": sums.total,
        "payment_terms": form.value(as_text, "payment_terms"),
        "delivery_terms": form.value(as_text, "delivery_terms"),
    }
    read, entries = entries, amended_entries(entries, context)
    sums, items = amended_sums(sums, read, entries), amended_items(items, context)
    checks = {
        "amount_words_mismatch": partial(words_against_figures, sums),
        "price_table_sum": partial(line_sums, items, sums),
        "tax_arithmetic": partial(tax_against_sums, items, sums, is_on_margin=False),
        "further_documents": partial(further_forms, "quotes", further, context),
    }
    records = [record_of("line_item", item.entries(), context) for item in items]
    return FormFacts(fields_of(entries, context), records, checks)


def _validity(form: PrintedForm, context: ReviewContext) -> FormEntry | None:
    """Reads the offer's last day or its length, from a label or else from a sentence."""
    if found := form.value(lambda strip: as_date(strip) or as_period(strip), "validity"):
        return found
    wording = context.packs.pattern("forms.validity")
    said = ((line.row, wording.search(line.row.folded)) for line in form.lines)
    phrases = (row.cut(*found.span()) for row, found in said if found)
    return next(filter(None, (as_date(p) or as_period(p) for p in phrases)), None)
