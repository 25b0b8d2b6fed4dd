# Aspects of app reviews, each with its seed words; "-phrase" keeps a phrase out of the aspect.
usability: [usability, interface, ui, ux, design, layout, menu, intuitive, user-friendly, confusing, easy]
features: [feature, functionality, option, tool, widget, filter, notification]
reliability: [reliability, crash, bug, buggy, glitch, freeze, error, stable, unstable]
performance: [performance, speed, slow, fast, lag, laggy, sluggish, battery, loading]
price: [price, subscription, money, cost, expensive, premium, paywall, overpriced, trial]
ads: [ads, advert, advertisement, pop-up, popup, banner]
account: [account, login, log-in, sign-in, password, verification, privacy, security]
support: [customer service, customer support, support team, tech support, helpdesk, help desk]
