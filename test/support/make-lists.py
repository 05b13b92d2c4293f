"""Makes Mailman's lists. Arguments: its configuration file, the subscriber, and the lists as JSON."""
import json
import sys

from mailman.core.initialize import initialize

configuration, subscriber, lists = sys.argv[1:]
initialize(configuration)

from mailman.app.lifecycle import create_list
from mailman.config import config
from mailman.interfaces.archiver import ArchivePolicy
from mailman.interfaces.domain import IDomainManager
from mailman.interfaces.mailinglist import DMARCMitigateAction, ReplyToMunging, SubscriptionPolicy
from mailman.interfaces.usermanager import IUserManager
from zope.component import getUtility

domains = getUtility(IDomainManager)
member = getUtility(IUserManager).create_address(subscriber)
for wanted in json.loads(lists):
    host = wanted["address"].split("@")[1]
    if domains.get(host) is None:
        domains.add(host)
    made = create_list(wanted["address"])
    made.subject_prefix = wanted["prefix"]
    made.dmarc_mitigate_action = DMARCMitigateAction[wanted["rewriting"]]
    made.dmarc_mitigate_unconditionally = True
    if "replyTo" in wanted:
        made.reply_goes_to_list = ReplyToMunging.explicit_header
        made.reply_to_address = wanted["replyTo"]
    # The usual chain asks DNS about each sender. This one does not, and moderates nothing.
    made.posting_chain = "accept"
    made.archive_policy = ArchivePolicy.never
    made.digests_enabled = False
    made.send_welcome_message = "joining" in wanted
    if "joining" in wanted:
        made.subscription_policy = SubscriptionPolicy[wanted["joining"]]
    else:
        made.subscribe(member)
config.db.commit()
